"""The ways in which a command ends early."""

from typing import Any

import click

CANCELLED = 130  # by Ctrl-C


class CannotStart(click.ClickException):
    """`details` are further fields for a JSON report."""

    exit_code = 2

    def __init__(self, message: str, **details: Any) -> None:
        super().__init__(message)
        self.details = details
