"""Learns from the sentences in `examples/` what to suggest, as `timecapsule.embedding.nearest` uses it."""

import hashlib
import tomllib
from pathlib import Path

import msgspec
import numpy as np

from timecapsule.embedding import nearest
from timecapsule.embedding.loading import load_model
from timecapsule.language.languages import DEFAULT
from timecapsule.language.requests import shape_of

EXAMPLES = Path(__file__).with_name("examples")
_LEAST_USES = 3  # Of a word, for it to get a weight.
_MEANING_SCALE = 6  # A larger input needs a smaller weight, so this is how much the meaning counts.


def read_examples(code: str) -> dict[str, list[str]]:
    return tomllib.loads((EXAMPLES / f"{code}.toml").read_text(encoding="utf-8"))


def checksum(code: str) -> str:
    return hashlib.sha256(msgspec.json.encode(read_examples(code))).hexdigest()


def learn(code: str) -> None:
    from scipy.sparse import hstack
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression

    examples = read_examples(code)
    names = [name for name, texts in examples.items() for _ in texts]
    texts = [text for each in examples.values() for text in each]
    counter = CountVectorizer(
        analyzer=lambda text: nearest.words_of(text, shape_of(text, code)), min_df=_LEAST_USES
    )
    inputs = words = counter.fit_transform(texts)
    if code == DEFAULT:
        model = load_model()
        assert model, "There is no model. Run make model."
        inputs = hstack([words, np.array([model.embed(text) for text in texts]) * _MEANING_SCALE]).tocsr()
    # Every message has the word "^", whose weight does for an intercept.
    is_a_request = [name != nearest.NOTHING for name in names]
    first = LogisticRegression(fit_intercept=False, max_iter=1000).fit(words, is_a_request)
    second = LogisticRegression(C=2, fit_intercept=False, max_iter=1000).fit(inputs, names)
    weights = second.coef_.T
    weights[words.shape[1] :] *= _MEANING_SCALE
    np.save(nearest.FOLDER / f"{code}.npy", weights.astype(np.float16))
    by_word = dict(zip(counter.get_feature_names_out(), first.coef_[0].round(2).tolist(), strict=True))
    learned = nearest.Learned(checksum(code), second.classes_.tolist(), by_word)
    (nearest.FOLDER / f"{code}.json").write_bytes(msgspec.json.encode(learned) + b"\n")
    print(f"{code}: learned {len(examples)} names from {len(texts)} examples.")


if __name__ == "__main__":
    for file in sorted(EXAMPLES.glob("*.toml")):
        learn(file.stem)
