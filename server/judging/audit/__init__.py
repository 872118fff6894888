"""Do the recorded answers, run again by today's rules, give what the record says happened?"""

from server.judging.audit.auditing import audit

__all__ = ["audit"]
