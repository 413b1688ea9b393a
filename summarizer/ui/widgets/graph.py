"""The similarity graph, as pyvis nodes and edges with fixed positions."""

import networkx as nx
import numpy as np
from pyvis.network import Network as PyvisNetwork
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from summarizer.arrays import Floats, scaled
from summarizer.ui.widgets.data import Network

_WIDTH, _HEIGHT = 1000, 560


def strongest_links(links: Floats, each: int = 3) -> Floats:
    """Only the few strongest links of each sentence: all of them would be a grey blur."""
    cut = np.sort(links, axis=1)[:, -min(each, len(links))]
    return np.where(links >= np.minimum.outer(cut, cut), links, 0)


def layout(links: Floats) -> Floats:
    """A spring layout, moved to the nearest free cells of a honeycomb so that no nodes overlap."""
    size = len(links)
    graph = nx.from_numpy_array(scaled(links))
    graph.add_edges_from((("hub", i) for i in range(size)), weight=0.3)  # keeps loose nodes in view
    springs = nx.spring_layout(graph, seed=1, iterations=40, method="force")
    points = np.array([springs[i] for i in range(size)])
    points -= points.mean(axis=0)
    points = points @ np.linalg.eigh(points.T @ points)[1][:, ::-1]  # the long way is across
    places = np.argsort(np.argsort(points, axis=0), axis=0) / max(size - 1, 1)
    spread = (points - points.min(axis=0)) / np.maximum(np.ptp(points, axis=0), 1e-9)
    evenness = min(0.5 + size / 200, 0.9)  # the more nodes, the less room for empty space
    wanted = (evenness * places + (1 - evenness) * spread) * [_WIDTH, _HEIGHT]
    if size <= 15:  # few nodes have room, and on a lattice their links would hide each other
        return wanted
    step = np.sqrt(_WIDTH * _HEIGHT / max(1.15 * size, 40))
    rows, columns = np.mgrid[: int(_HEIGHT / step / 0.87) + 1, : int(_WIDTH / step) + 1]
    cells = np.column_stack([(columns + rows % 2 / 2).ravel(), rows.ravel() * 0.87]) * step
    chosen = cells[linear_sum_assignment(cdist(wanted, cells, "sqeuclidean"))[1]]
    return chosen + np.clip(wanted - chosen, -step / 10, step / 10)


def network(indices: list[int], links: Floats, weights: Floats, positions: Floats) -> Network:
    """Node i is sentence `indices[i]`, sized by its weight."""
    graph = PyvisNetwork()
    radii = 20 * (0.65 + 0.35 * scaled(weights))
    for index, radius, (x, y) in zip(indices, radii.tolist(), positions.tolist(), strict=True):
        graph.add_node(index, str(index + 1), size=round(radius, 1), x=round(x), y=round(y))
    strength = scaled(links)
    # Network.add_edge scans every earlier edge, so the list is set directly.
    graph.edges = [
        {"from": indices[i], "to": indices[j], "width": round(0.5 + 4 * strength[i, j], 1)}
        for i, j in np.argwhere(np.triu(links, 1) > 0).tolist()
    ]
    nodes, edges, *_ = graph.get_network_data()
    return {"nodes": nodes, "edges": edges}
