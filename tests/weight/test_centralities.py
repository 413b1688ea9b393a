import json
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from scipy import sparse

from summarizer import SummarizerError, centrality
from summarizer.weight import CENTRALITIES

PAPER = json.loads((Path(__file__).parents[1] / "cases/lexrank-2004.json").read_text("utf-8"))


def weighted(graph, seed):
    upper = np.triu(
        nx.to_numpy_array(graph) * np.random.default_rng(seed).uniform(0.1, 1, (len(graph),) * 2)
    )
    return upper + upper.T


PIECES = nx.disjoint_union_all([nx.path_graph(4), nx.empty_graph(2), nx.wheel_graph(6)])
CONNECTED = {
    "pair": np.array([[0, 0.3], [0.3, 0]]),
    "star": nx.to_numpy_array(nx.star_graph(5)),  # bipartite
    "grid": 0.3 * nx.to_numpy_array(nx.grid_2d_graph(4, 5)),  # many equally short paths
    "chain": weighted(nx.path_graph(12), 0),
    "complete": weighted(nx.complete_graph(40), 1),
    "tied-detour": np.array([[0, 1, 0.5], [1, 0, 1], [0.5, 1, 0]]),
}
GRAPHS = CONNECTED | {
    "pieces": nx.to_numpy_array(PIECES),
    "weighted-pieces": weighted(PIECES, 2),
    "sparse": weighted(nx.gnp_random_graph(50, 0.04, seed=3), 3),
}
every_graph = pytest.mark.parametrize("matrix", GRAPHS.values(), ids=GRAPHS)


def listed(scores):
    return pytest.approx([scores[node] for node in sorted(scores)], abs=1e-7)


def components(matrix):
    graph = nx.from_numpy_array(matrix)
    return [graph.subgraph(nodes) for nodes in nx.connected_components(graph) if len(nodes) > 1]


@pytest.mark.parametrize("threshold", ["0.1", "0.2", "0.3"])
def test_the_lexrank_papers_tables(threshold):
    matrix = np.array(PAPER["cosine"])
    for pair in PAPER["derived_not_published"]["ties_at_0.2"]["edge"]:  # printed as 0.20
        i, j = map(PAPER["ids"].index, pair)
        matrix[i, j] = matrix[j, i] = 0.204
    assert centrality(matrix, "degree", float(threshold)).tolist() == PAPER["degree"][threshold]
    scores = centrality(matrix, "pagerank", float(threshold))
    assert scores / scores.max() == pytest.approx(PAPER["lexrank"][threshold], abs=0.001)


@every_graph
def test_degree(matrix):
    expected = dict(nx.from_numpy_array(matrix).degree(weight="weight"))
    assert centrality(matrix, "degree") == listed(expected)


@every_graph
@pytest.mark.parametrize("loops", [0, 1])
def test_pagerank(matrix, loops):
    matrix = matrix + loops * np.eye(len(matrix))
    expected = nx.pagerank(nx.from_numpy_array(matrix), tol=1e-13, max_iter=1000)
    assert centrality(matrix, "pagerank") == listed(expected)


@every_graph
def test_betweenness(matrix):
    lengths = np.divide(1, matrix, out=np.zeros_like(matrix), where=matrix > 0)
    expected = nx.betweenness_centrality(nx.from_numpy_array(lengths), weight="weight")
    assert centrality(matrix + np.eye(len(matrix)), "betweenness") == listed(expected)


@every_graph
def test_information_is_scaled_by_the_reach_of_each_component(matrix):
    expected = dict.fromkeys(range(len(matrix)), 0.0)
    for part in components(matrix):
        reach = (len(part) - 1) / (len(matrix) - 1)
        scores = nx.information_centrality(nx.Graph(part), weight="weight")
        expected |= {node: score * reach**2 for node, score in scores.items()}
    assert centrality(matrix, "information") == listed(expected)


@every_graph
def test_eigenvector_gives_each_component_its_own(matrix):
    expected, largest = np.zeros(len(matrix)), np.linalg.eigvalsh(matrix)[-1]
    for nodes in map(sorted, components(matrix)):
        values, vectors = np.linalg.eigh(matrix[np.ix_(nodes, nodes)])
        scale = values[-1] / largest * np.sqrt(len(nodes) / len(matrix))
        expected[nodes] = np.abs(vectors[:, -1]) * scale
    assert centrality(matrix, "eigenvector") == pytest.approx(expected, abs=1e-6)


def test_centroid_is_the_cosine_with_the_mean_vector():
    vectors = np.random.default_rng(0).random((8, 5))
    mean = vectors.mean(axis=0)
    expected = vectors @ mean / np.linalg.norm(vectors, axis=1) / np.linalg.norm(mean)
    assert centrality(vectors @ vectors.T, "centroid") == pytest.approx(expected)


@pytest.mark.parametrize("weight", CENTRALITIES)
@pytest.mark.parametrize("matrix", [np.zeros((3, 3)), np.eye(3), np.ones((4, 4)), [[1]], []])
def test_sentences_that_are_alike_score_alike(weight, matrix):
    scores = centrality(matrix, weight)
    assert len(scores) == len(matrix)
    assert (scores >= 0).all()
    assert scores == pytest.approx(scores[::-1])


def test_a_sparse_matrix_is_taken_and_negative_entries_count_as_zero():
    assert centrality(sparse.csr_array([[1, -1], [-1, 2]]), "degree").tolist() == [1, 2]


@pytest.mark.parametrize("matrix", [[[1, 2]], [[1, 0], [1, 1]], [[np.nan]], [[1], [1, 2]], "a"])
def test_a_bad_matrix_is_refused(matrix):
    with pytest.raises(SummarizerError, match="square, symmetric"):
        centrality(matrix)
