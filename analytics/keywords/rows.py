"""The graph's shape of an event's keywords: the parameters of cypher/keywords/store.cypher."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import count

from newsloom.analytics.keywords.extraction import Choice, Ranking
from newsloom.cypher.graph import Row


def event_rows(choices: Sequence[Choice], ranking: Ranking, *, hyperedges: bool) -> Row:
    terms: defaultdict[str, int] = defaultdict(count().__next__)
    words = [(key, side.press.lang) for side in ranking.sides for key in side.keys]
    sizes = Counter(choice.group for choice in choices)
    parts = _parts(ranking)
    keywords = [
        {
            "properties": {
                "text": choice.keyword.keyword,
                "lang": choice.keyword.lang,
                "rank": choice.rank,
                "score": choice.keyword.score,
                "pair": choice.group if sizes[choice.group] > 1 else None,
                "translations": choice.keyword.translations,
                "translation_langs": choice.translation_langs,
                "one_sided": choice.keyword.one_sided,
            },
            "words": [
                [terms[words[vertex][0]], {name: round(values[vertex], 6) for name, values in parts.items()}]
                for vertex in choice.vertices
            ],
        }
        for choice in choices
    ]
    edges = _hyperedges(ranking) if hyperedges else []
    if hyperedges:
        graph = ranking.graph
        entries = zip(graph.edges.tolist(), graph.vertices.tolist(), ranking.walk.flows.tolist(), strict=True)
        for edge, vertex, flow in entries:
            key, lang = words[vertex]
            edges[edge]["words"].append([terms[key], lang, round(flow, 8)])
    return {"keywords": keywords, "hyperedges": edges, "terms": list(terms)}


def _parts(ranking: Ranking) -> dict[str, list[float]]:
    """Each vertex's score, its weight, and what that is made of."""
    return {
        "score": ranking.walk.scores.tolist(),
        "weight": ranking.graph.vertex_weights.tolist(),
        **{
            name: [value for side in ranking.sides for value in getattr(side, name).tolist()]
            for name in ("tf_idf", "span", "part_of_speech", "location")
        },
    }


def _hyperedges(ranking: Ranking) -> list[Row]:
    places = [place for side in ranking.sides for place in side.press.sentence_places]
    rows: list[Row] = []
    for origin, weight in zip(ranking.origins.tolist(), ranking.walk.edge_weights.tolist(), strict=True):
        article, sentence = places[origin] if origin < len(places) else (None, None)
        kind = "translation" if article is None else "sentence"
        rows.append({"kind": kind, "weight": weight, "article": article, "sentence": sentence, "words": []})
    return rows
