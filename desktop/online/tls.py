"""TLS 1.3 from `ssl`. Nobody vouches for a host: a guest knows its certificate by the invitation's fingerprint."""

import ssl
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from desktop.online.invitation import FINGERPRINT_BYTES


def new_identity() -> tuple[str, str]:
    """Makes a private key and its certificate, in PEM. Anyone may fetch the certificate, so it names nobody."""
    from cryptography import x509  # A guest does without it.
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "host")])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(datetime(2000, 1, 1, tzinfo=UTC))
        .not_valid_after(datetime(9999, 12, 31, tzinfo=UTC))
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private.decode(), certificate.public_bytes(pem).decode()


def fingerprint(certificate: str | bytes) -> str:
    """Returns the start of the SHA-256 hash of a certificate, which is given in PEM or in DER."""
    der = ssl.PEM_cert_to_DER_cert(certificate) if isinstance(certificate, str) else certificate
    return sha256(der).digest()[:FINGERPRINT_BYTES].hex()


def host_context(key: str, certificate: str) -> ssl.SSLContext:
    """Returns the settings of the host's end. Raises `OSError`."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    with TemporaryDirectory() as folder:  # `ssl` reads a key only from a file. The folder is its owner's alone.
        path = Path(folder, "host.pem")
        path.write_text(key + certificate, encoding="utf-8")
        context.load_cert_chain(path)
    return context


def guest_context() -> ssl.SSLContext:
    """Returns settings that accept any certificate, so the guest must compare the fingerprint before it sends."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def rehearse() -> bool:
    """Tells whether a handshake with a new identity works, without a socket. Raises `OSError`."""
    key, certificate = new_identity()
    to_host, to_guest = ssl.MemoryBIO(), ssl.MemoryBIO()
    host = host_context(key, certificate).wrap_bio(to_host, to_guest, server_side=True)
    guest = guest_context().wrap_bio(to_guest, to_host)
    for side in (guest, host, guest, host):
        with suppress(ssl.SSLWantReadError):
            side.do_handshake()
    return fingerprint(guest.getpeercert(binary_form=True) or b"") == fingerprint(certificate)
