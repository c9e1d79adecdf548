"""One file a rule. Each rule's docstring is its documentation."""

from graphstep.rules.catalogue.concurrent_write import concurrent_write
from graphstep.rules.catalogue.default_overwrite import default_overwrite
from graphstep.rules.catalogue.dropped_key import dropped_key
from graphstep.rules.catalogue.duplicated_items import duplicated_items
from graphstep.rules.catalogue.effect_before_interrupt import effect_before_interrupt
from graphstep.rules.catalogue.goto_and_edge import goto_and_edge
from graphstep.rules.catalogue.hidden_key import hidden_key
from graphstep.rules.catalogue.ignored_default import ignored_default
from graphstep.rules.catalogue.ignored_reducer import ignored_reducer
from graphstep.rules.catalogue.ineffective_reset import ineffective_reset
from graphstep.rules.catalogue.invalid_return import invalid_return
from graphstep.rules.catalogue.leaked_mutation import leaked_mutation
from graphstep.rules.catalogue.lost_mutation import lost_mutation
from graphstep.rules.catalogue.missing_key import missing_key
from graphstep.rules.catalogue.missing_reducer import missing_reducer
from graphstep.rules.catalogue.node_error import node_error
from graphstep.rules.catalogue.repeated_join import repeated_join
from graphstep.rules.catalogue.replaced_message import replaced_message
from graphstep.rules.catalogue.runaway_loop import runaway_loop
from graphstep.rules.catalogue.stalled_join import stalled_join
from graphstep.rules.catalogue.unanswered_tool_call import unanswered_tool_call
from graphstep.rules.catalogue.unknown_route import unknown_route
from graphstep.rules.catalogue.unreachable_node import unreachable_node
from graphstep.rules.catalogue.wrong_type import wrong_type

_IN_ORDER = (
    dropped_key,
    lost_mutation,
    leaked_mutation,
    missing_reducer,
    duplicated_items,
    ignored_reducer,
    ineffective_reset,
    wrong_type,
    unreachable_node,
    unknown_route,
    goto_and_edge,
    repeated_join,
    stalled_join,
    hidden_key,
    replaced_message,
    unanswered_tool_call,
    effect_before_interrupt,
    ignored_default,
    default_overwrite,
    concurrent_write,
    missing_key,
    invalid_return,
    runaway_loop,
    node_error,
)
RULES = {rule.name: rule for rule in _IN_ORDER}
