"""One game on several computers. The host's engine decides, and each guest is sent what its seat may see. No Qt."""
