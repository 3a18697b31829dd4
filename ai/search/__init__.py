"""The network and the search as the plain engine sees them. Their inner loops are in `ai.core`."""
