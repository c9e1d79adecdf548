"""An exception as plain data, with the user's frames alone."""

import linecache
import traceback
from contextlib import suppress

from pydantic import ValidationError

from graphstep.recorder.source.files import is_user_file
from graphstep.trace.run import Failure, Frame
from graphstep.trace.topology import Location

_MOST_FRAMES = 30
_LONGEST_MESSAGE = 4_000


def failure_of(error: BaseException) -> Failure:
    frames = [
        Frame(Location(file, line), frame.f_code.co_name, linecache.getline(file, line).strip())
        for frame, line in traceback.walk_tb(error.__traceback__)
        if is_user_file(file := frame.f_code.co_filename)
    ]
    failure = Failure(type(error).__name__, "", frames[-_MOST_FRAMES:])
    with suppress(Exception):
        failure.message = str(error)[:_LONGEST_MESSAGE]
    if isinstance(error, KeyError) and error.args and isinstance(error.args[0], str):
        failure.subject = error.args[0]
    elif isinstance(error, AttributeError):
        failure.subject = error.name
    elif isinstance(error, ValidationError) and (place := error.errors()[0]["loc"]):
        failure.subject = str(place[0])
    return failure
