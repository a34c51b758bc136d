"""spaCy's trained models: the user's own install if there is one, else a verified download."""

import asyncio
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from newsloom.core.cache import cached
from newsloom.core.errors import DownloadError

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline

VERSION = "3.8.0"
_COMPONENTS = {"tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer", "ner"}


@dataclass(frozen=True)
class Model:
    name: str
    sha256: str
    """Of conda-forge's package, which is where the model comes from: spaCy's models are not on PyPI."""

    def locate(self, channel: str) -> str | Path:
        """What `spacy.load` needs for this model."""
        if find_spec(self.name):
            return self.name
        folder = cached(f"{self.name}-{VERSION}", lambda target: self._download(channel, target))
        return folder / "site-packages" / self.name / f"{self.name}-{VERSION}"

    def _download(self, channel: str, target: Path) -> None:
        from rattler import Channel, Client
        from rattler.package_streaming import download_and_extract

        url = f"{Channel(channel).base_url}noarch/spacy-model-{self.name}-{VERSION}-pyhd8ed1ab_0.conda"
        try:
            digest, _ = asyncio.run(download_and_extract(Client.default_client(), url, target))
        except Exception as error:  # rattler's errors share no base class
            raise DownloadError(
                f"Cannot download the language model {self.name}: {error}. "
                f"Check the network, or install it with `python -m spacy download {self.name}`."
            ) from error
        if digest.hex() != self.sha256:
            raise DownloadError(f"{url} has the wrong checksum. Check the setting ingest.conda_channel.")


@cache
def load(model: Model, channel: str, *components: str) -> "Pipeline":
    """Only the named components, for text that is already tokenised."""
    import spacy
    from thinc.api import NumpyOps, set_current_ops

    # NumPy's own BLAS is half as fast again as the one that thinc bundles.
    set_current_ops(NumpyOps(use_blis=False))
    # The Chinese model's own segmenter would need another package.
    config = {"nlp.tokenizer.segmenter": "char"} if model.name.startswith("zh_") else {}
    unused = ["tokenizer", *_COMPONENTS.difference(components)]
    return spacy.load(model.locate(channel), exclude=unused, config=config)
