"""What the common library functions and methods do to their arguments."""

MUTATING_METHODS = frozenset(
    {"append", "appendleft", "extend", "extendleft", "insert", "remove", "reverse", "rotate", "sort"}
    | {"clear", "move_to_end", "pop", "popitem", "popleft", "setdefault", "subtract", "update"}
    | {"add", "difference_update", "discard", "intersection_update"}
)
ITEM_METHODS = frozenset({"get", "pop", "popleft", "setdefault"})
COPY_METHODS = frozenset({"copy", "model_copy", "union", "_replace"})
DUMP_METHODS = frozenset({"model_dump", "dict", "_asdict"})
VIEW_METHODS = frozenset({"items", "values", "keys"})
LOG_METHODS = frozenset({"debug", "info", "warning", "error", "exception", "critical", "log"})
PURE_METHODS = (
    COPY_METHODS
    | DUMP_METHODS
    | VIEW_METHODS
    | frozenset(dir(str))
    | {"get", "hex", "decode", "isoformat", "intersection", "difference", "issubset", "total_seconds"}
) - {name for name in dir(str) if name.startswith("_")}

# By (top-level module, name).
MUTATING_FUNCTIONS = frozenset(
    {("random", "shuffle"), ("builtins", "setattr"), ("builtins", "delattr")}
    | {("_heapq", name) for name in ("heappush", "heappop", "heapify")}
    | {("_bisect", name) for name in ("insort", "insort_left", "insort_right")}
)
COPY_FUNCTIONS = frozenset(
    {("builtins", name) for name in ("list", "dict", "set", "tuple", "sorted", "reversed", "frozenset")}
    | {("copy", "copy"), ("dataclasses", "replace"), ("collections", "deque")}
)
DEEP_COPY_FUNCTIONS = frozenset({("copy", "deepcopy"), ("dataclasses", "asdict")})
ITEM_FUNCTIONS = frozenset(("builtins", name) for name in ("max", "min", "next"))
BOX_FUNCTIONS = frozenset(("builtins", name) for name in ("enumerate", "zip", "filter", "iter"))
BLIND_FUNCTIONS = frozenset(("builtins", name) for name in ("print", "isinstance", "type", "id"))
PURE_FUNCTIONS = (
    COPY_FUNCTIONS
    | DEEP_COPY_FUNCTIONS
    | ITEM_FUNCTIONS
    | BOX_FUNCTIONS
    | BLIND_FUNCTIONS
    | {("builtins", name) for name in ("abs", "all", "any", "divmod", "len", "range", "round", "sum")}
    | {("builtins", name) for name in ("bool", "float", "format", "getattr", "hasattr", "int", "repr", "str")}
    | {("json", "dumps"), ("json", "loads"), ("typing", "cast")}
)
PURE_PACKAGES = frozenset({"math", "re", "statistics", "time", "uuid", "datetime"})
PURE_CLASS_MODULES = (
    "langgraph.types",
    "langchain_core.messages",
    "langchain_core.documents",
    "langchain_core.outputs",
)
