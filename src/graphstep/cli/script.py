"""Be `python SCRIPT` or `python -m MODULE`, and start recording once the script imports LangGraph."""

import atexit
import builtins
import os
import runpy
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType, TracebackType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from graphstep.cli.summary import Summary

_OURS = f"{Path(__file__).parents[1]}{os.sep}"


class _Ambush:
    """Importing LangGraph first would have it read its settings before the script has made them."""

    def __init__(self, folder: str, *, summed_up: bool) -> None:
        self._folder, self._as_typed, self._summed_up = Path(folder).absolute(), folder, summed_up
        self._summary: Summary | None = None
        atexit.register(self._sum_up)  # first, so that it follows the script's own handlers

    def _sum_up(self) -> None:
        if self._summary:
            self._summary.say()

    def _record(self) -> None:
        from graphstep.cli.saving import save_every_run

        if self._summed_up:
            from graphstep.cli.summary import Summary

            self._summary = Summary(self._as_typed)
        save_every_run(self._folder, self._summary.add if self._summary else None)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith("langgraph.") else None
        if spec is None or spec.origin is None or spec.loader is None:
            return None
        sys.meta_path.remove(self)
        loader, execute = spec.loader, spec.loader.exec_module

        def execute_then_record(module: ModuleType) -> None:
            del loader.exec_module
            execute(module)
            self._record()

        loader.exec_module = execute_then_record  # type: ignore[method-assign]
        return spec


def _execute(kind: str, script: str, main: ModuleType) -> None:
    run_as_main: Any = vars(runpy)["_run_module_as_main"]  # which is what the interpreter itself calls
    file = os.path.abspath(script)  # noqa: PTH100
    if kind == "module":
        sys.path.insert(0, str(Path.cwd()))
        sys.argv[0] = "-m"
        run_as_main(script)
    elif Path(file).is_dir() or file.endswith((".zip", ".pyz")):
        sys.path.insert(0, file)
        run_as_main("__main__", alter_argv=False)
    else:
        sys.path.insert(0, str(Path(file).resolve().parent))
        vars(main).update(__file__=file, __cached__=None, __loader__=SourceFileLoader("__main__", file))
        exec(compile(Path(file).read_bytes(), file, "exec", dont_inherit=True), vars(main))


def _without_our_frames(error: BaseException | None, seen: set[int]) -> None:
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    kept: list[TracebackType] = []
    link = error.__traceback__
    while link:
        file = link.tb_frame.f_code.co_filename
        if file == __file__ and link.tb_frame.f_code.co_name == "_execute":
            kept.clear()
        elif not file.startswith(_OURS):
            kept.append(link)
        link = link.tb_next
    for each in reversed(kept):
        link = TracebackType(link, each.tb_frame, each.tb_lasti, each.tb_lineno)
    error.__traceback__ = link
    for other in (error.__cause__, error.__context__, *getattr(error, "exceptions", ())):
        _without_our_frames(other, seen)


def _main() -> None:
    _, folder, kept, kind, *sys.argv = sys.argv
    main = ModuleType("__main__")
    vars(main).update(__builtins__=builtins, __annotations__={})
    sys.modules[f"{__package__}.script"], sys.modules["__main__"] = sys.modules["__main__"], main
    sys.meta_path.insert(0, _Ambush(folder, summed_up=bool(kept)))
    try:
        _execute(kind, sys.argv[0], main)
    except SystemExit:
        raise
    except BaseException:
        report = sys.excepthook

        def report_theirs(kind: type[BaseException], error: BaseException, _: object) -> None:
            _without_our_frames(error, set())
            report(kind, error, error.__traceback__)

        sys.excepthook = report_theirs
        raise


if __name__ == "__main__":
    _main()
