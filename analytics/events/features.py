"""Turn the articles of a window into terms and vectors."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array

from newsloom.analytics.terms import PUNCTUATION_ID, Terms, idf, tf_idf
from newsloom.analytics.vectors import Floats, Indices, sparse, unit_sparse, with_data
from newsloom.language.document import Document
from newsloom.language.embeddings import embed

TOKENS_READ = 1200
TOKENS_EMBEDDED = 120
LEAD_TOKENS = 80
LEAD_BOOST = 1.0
STEM_LETTERS = 6
NAME_BOOST = 1.0
NAME_CAPITALS = 0.8
"""A term is a name if at least this share of its occurrences have a capital."""
BOILERPLATE_DAYS = 3
"""A sentence that one source prints on so many days of a window is no part of any story."""


@dataclass(frozen=True, slots=True)
class Report:
    """An original article, as detection sees it."""

    key: str
    day: int
    """Its calendar day, as `date.toordinal`."""
    time: float
    """When it was published, in days."""
    source: str | None
    document: Document
    lang: str = "en"


def source_numbers(reports: Sequence[Report]) -> Indices:
    """A number for each article's source. An article without one has a number of its own."""
    first: dict[str, int] = {}
    return np.array([first.setdefault(r.source, i) if r.source else i for i, r in enumerate(reports)])


def story_terms(reports: Sequence[Report]) -> Terms:
    """The articles' terms, with their sources' boilerplate blanked out."""
    terms = Terms.of([report.document.terms[:TOKENS_READ] for report in reports])
    offsets = np.searchsorted(terms.rows, np.arange(len(reports)))
    bounds = [report.document.sentence_bounds[:-1] for report in reports]
    starts = np.concatenate(
        [offset + own[own < TOKENS_READ] for offset, own in zip(offsets, bounds, strict=True)]
    )
    if len(starts) == 0:
        return terms
    # Sentences with the same terms have the same sum of these random numbers.
    salts = np.random.default_rng(0).integers(2**48, size=len(terms.vocabulary))
    rows = terms.rows[starts]
    hashes = np.add.reduceat(salts[terms.ids], starts) + source_numbers(reports)[rows]
    distinct, sentences = np.unique(hashes, return_inverse=True)
    days = np.unique([report.day for report in reports], return_inverse=True)[1]
    days_printed = np.diff(sparse(1, sentences, days[rows], (len(distinct), len(reports))).indptr)
    blank = np.repeat(days_printed[sentences] >= BOILERPLATE_DAYS, np.diff(starts, append=len(terms.ids)))
    return replace(terms, ids=np.where(blank, PUNCTUATION_ID, terms.ids))


def prominence(terms: Terms) -> Floats:
    """What each token counts for. The lead says what happened; the rest is often background."""
    weights: Floats = 1 + LEAD_BOOST * np.exp(-terms.positions / LEAD_TOKENS)
    return weights


def word_vectors(reports: Sequence[Report], terms: Terms) -> csr_array:
    """TF-IDF over stems, in unit rows. Rare names weigh more: they tell look-alike events apart."""
    numbers: dict[str, int] = {}
    stems = [term[:STEM_LETTERS] if term.isalpha() else term for term in terms.vocabulary]
    ids = np.array([numbers.setdefault(stem, len(numbers)) for stem in stems])[terms.ids]
    vectors = tf_idf(replace(terms, vocabulary=list(numbers), ids=ids).counts(prominence(terms)))
    capitals = np.bincount(ids, _capitalised(reports), len(numbers))
    is_name = capitals >= NAME_CAPITALS * np.bincount(ids, minlength=len(numbers))
    rarity = idf(vectors)
    boost = 1 + NAME_BOOST * is_name * (rarity / rarity.max()) ** 2
    return unit_sparse(with_data(vectors, vectors.data * boost[vectors.indices]))


def embed_leads(reports: Sequence[Report]) -> Floats:
    documents = [report.document for report in reports]
    leads = [d.written(0, min(TOKENS_EMBEDDED, len(d.terms))) if d.terms else "" for d in documents]
    return embed([" ".join(lead.split()) for lead in leads])


def _capitalised(reports: Sequence[Report]) -> Indices:
    initials = [
        np.frombuffer(report.document.text.encode("utf-32-le"), "<U1")[
            report.document.tokens[:TOKENS_READ, 0]
        ]
        for report in reports
    ]
    return np.strings.isupper(np.concatenate(initials)).astype(np.int8)
