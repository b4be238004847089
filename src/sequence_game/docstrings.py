"""Describing the API's fields by the docstrings under them."""

import ast
import inspect
from itertools import pairwise
from typing import Any


def describe_fields(schema: dict[str, Any], cls: type) -> None:
    """For pydantic's `json_schema_extra`, which runs only when the OpenAPI document is asked for.

    Its own `use_attribute_docstrings` reads the source for every route that uses a class, which
    slows start-up, and holds up every game when a route is first used.
    """
    for base in vars(cls).get("__orig_bases__", cls.__bases__):  # A TypedDict hides its bases.
        if base.__module__.startswith(f"{__package__}."):
            describe_fields(schema, base)
    (definition,) = ast.parse(inspect.getsource(cls)).body
    for pair in pairwise(ast.iter_child_nodes(definition)):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                schema["properties"][name]["description"] = inspect.cleandoc(text)
