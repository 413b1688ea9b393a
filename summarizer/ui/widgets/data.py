"""What graph.js is handed."""

from typing import TypedDict

Edge = TypedDict("Edge", {"from": int, "to": int, "width": float})


class NetworkNode(TypedDict):
    """Only the proportions of sizes and positions count: the graph is stretched to its panel."""

    id: int
    label: str
    size: float
    x: int
    y: int


class Network(TypedDict):
    nodes: list[NetworkNode]
    edges: list[Edge]
