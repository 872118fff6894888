"""TLS between nodes. Each proves that it holds the signing key, which the database does not."""

import ssl
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Final, NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding

from events.signing import SigningKey, as_pem

NAME: Final = "rebound-node"


class NodeTls(NamedTuple):
    accepting: ssl.SSLContext
    dialling: ssl.SSLContext


def node_tls(key: SigningKey) -> NodeTls:
    """Every holder of the key makes the very same certificate, shows it, and trusts no other."""
    private, name = key.derive(b"rebound/relay/1"), x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, NAME)])
    forever = datetime(2000, 1, 1, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, private.public_key(), 1, *forever)
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName(NAME)]), critical=False)
    certificate = builder.sign(private, None).public_bytes(Encoding.PEM)
    tls = NodeTls(ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    tls.accepting.num_tickets = 0
    # The library takes a key only from a file. The folder is its owner's alone.
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "node.pem")).write_bytes(as_pem(private) + certificate)
        for context in tls:
            context.minimum_version, context.verify_mode = ssl.TLSVersion.TLSv1_3, ssl.CERT_REQUIRED
            context.load_cert_chain(file)
            context.load_verify_locations(cadata=certificate.decode())
    return tls
