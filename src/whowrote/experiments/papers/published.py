"""The accuracies that the papers give in their text, in percent."""

from whowrote.methods.presets import EnsembleSettings
from whowrote.methods.recipe import Recipe

# Abuhamad et al., section 5.4: by number of authors, for C++, Java and Python.
_CODE_JAM = {
    "c-cnn": ({150: 96.3, 1600: 88.3}, {150: 94.8, 1000: 87.7}, {150: 87.2, 1500: 72.3}),
    "s-cnn": ({150: 99.5, 1600: 81.75}, {150: 82.8, 1000: 80.0}, {150: 72.0, 1500: 62.66}),
    "s-cnn-tfidf": ({150: 96.7, 1600: 92.2}, {150: 92.2, 1000: 90.9}, {150: 93.9, 1500: 88.1}),
    "3s-cnn": ({150: 99.4, 1600: 96.2}, {150: 99.6, 1000: 95.8}, {150: 98.8, 1500: 94.6}),
}
_FIGURES = {
    (method, corpus, authors): percent
    for method, row in _CODE_JAM.items()
    for corpus, figures in zip(("gcj-cpp", "gcj-java", "gcj-python"), row, strict=True)
    for authors, percent in figures.items()
} | {("3s-cnn", "github-c", None): 95.0, ("kode-stylers", "ai-soco", 1000): 82.0}

_HEADLINE_MODELS = {"embedding": 256, "top_k": 2500, "members": EnsembleSettings.members}


def published(recipe: Recipe, corpus: str, authors: int | None) -> float | None:
    """As a share of 1."""
    if any(getattr(recipe.settings, name, own) != own for name, own in _HEADLINE_MODELS.items()):
        return None
    percent = _FIGURES.get((recipe.name, corpus, authors))
    return None if percent is None else round(percent / 100, 4)
