"""Each paper's settings, by the names of the options of `counselsum train`."""

from typing import Any

_TAGGER = {"tagger_epochs": 20, "tagger_batch_size": 4}  # ConSum's component classifier, which PIECE reuses

PAPERS: dict[str, dict[str, Any]] = {
    "consum": {
        **_TAGGER,
        "backbone": "google-t5/t5-base",
        "tuning": "full",
        "batch_size": 8,
        "epochs": 200,
        "patience": 3,  # the paper stops early, and does not say when
        "keep_rate": None,  # leaves the paper's φ = 6, the config's default
        "summary_decoding": {"num_beams": 8, "repetition_penalty": 5.0, "max_new_tokens": 150},
    },
    "piece": {
        **_TAGGER,
        "backbone": "klyang/MentaLLaMA-chat-7B",
        "tuning": "full",
        "layers": 2,
        "batch_size": 4,
        "epochs": 10,
        "learning_rate": 1e-3,
        "rate_decay": 0.1,
    },
}
