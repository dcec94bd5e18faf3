"""Putting a new thin model together from pretrained backbones."""

import copy
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModel, AutoModelForSeq2SeqLM, AutoTokenizer, PreTrainedConfig

from ..adapters import lora_settings
from ..modeling_counseling import CounselingModel
from ..processing_counseling import CounselingProcessor
from ..thin import ENCODERS
from .recipe import WRITER_RANK

ENCODER_RANK = 16
ADAPTED_LAYERS = {"encoder": 4, "screen": 6, "verifier": 6}  # from the top
# The screen reads every word, so it pays to skip the layers that NLI training has specialized.
KEPT_LAYERS = {"screen": 8}
# The settings that belong to a trained part, beside its backbone's name, config and adapter.
PART_FIELDS = {
    "encoder": ("head_size", "head_dropout", "component_attention_heads", "picker_size", "knowledge_layer"),
    "screen": ("risk_threshold", "mention_threshold"),
    "verifier": ("support_threshold",),
}


def assemble(
    model_class: type[CounselingModel],
    writer: str,
    new_parts: Mapping[str, str],
    donor: CounselingModel | None = None,
    lora_layers: int | None = None,
    glove: Path | None = None,
    lora_rank: int = WRITER_RANK,
    **fields: Any,
) -> tuple[CounselingModel, CounselingProcessor]:
    """A model with an untrained writer.

    `new_parts` names a backbone for the tagger's "encoder", the "screen" or the "verifier". The parts that it leaves
    out come trained from `donor`, a thin model. A `lora_rank` of 0 gives the writer no adapters.
    """
    if donor and not donor.config.thin:
        raise ValueError("Parts can be taken only from a thin checkpoint, not from a full export.")
    if AutoConfig.from_pretrained(writer).is_encoder_decoder != (model_class.writer_class is AutoModelForSeq2SeqLM):
        raise ValueError(f"{writer} does not suit: ConSum takes an encoder-decoder, and PIECE a causal model.")
    text_config, writer_lora = _backbone(model_class.writer_class, writer, lora_rank, lora_layers)
    shared: dict[str, Any] = {}
    for part in ENCODERS:
        names = (f"{part}_name", f"{part}_config", f"{part}_lora")
        if name := new_parts.get(part):
            settings = _backbone(AutoModel, name, ENCODER_RANK, ADAPTED_LAYERS[part], KEPT_LAYERS.get(part))
            shared |= zip(names, (name, *settings), strict=True)
        elif donor:
            shared |= {field: getattr(donor.config, field) for field in (*names, *PART_FIELDS[part])}
            shared["trained_on"] = getattr(donor.config, "trained_on", [])
    shared.setdefault("knowledge_layer", max(1, shared["encoder_config"].num_hidden_layers - 1))
    words, vectors = read_glove(glove) if glove else (None, None)
    if vectors is not None:
        fields["glove_shape"] = list(vectors.shape)

    shared |= {"text_config": text_config, "writer_name": writer, "writer_lora": writer_lora if lora_rank else None}
    config = model_class.config_class(thin=True, **shared | fields)
    model = model_class(config).attach_backbones()
    for part, place in ENCODERS.items():
        if donor and not new_parts.get(part):
            owner = place.partition(".")[0]
            model.get_submodule(owner).load_state_dict(donor.get_submodule(owner).state_dict())
    if vectors is not None:
        model.get_buffer("glove").copy_(vectors)
    tokenizer, encoder_tokenizer, screen_tokenizer, verifier_tokenizer = map(
        AutoTokenizer.from_pretrained, (writer, *(shared[f"{p}_name"] for p in ENCODERS))
    )
    if tokenizer.eos_token_id is None:
        raise ValueError(f"The tokenizer of {writer} has no end-of-text token.")
    if verifier_tokenizer.get_vocab() != screen_tokenizer.get_vocab():
        raise ValueError("The screen's and the verifier's backbones must share a vocabulary.")
    return model, CounselingProcessor(tokenizer, encoder_tokenizer, screen_tokenizer, glove_words=words)


def _backbone(
    auto_class: Any, name: str, rank: int, layers: int | None, depth: int | None = None
) -> tuple[PreTrainedConfig, dict[str, Any]]:
    config = AutoConfig.from_pretrained(name)
    # A few epochs of a small adapter do not overfit, and drawing the masks is a large part of a step on a CPU.
    config.update(
        {key: 0.0 for key in config.to_dict() if key.endswith(("dropout", "dropout_rate", "dropout_prob", "pdrop"))}
    )
    config.dtype = None
    if depth:
        config.num_hidden_layers = min(depth, config.num_hidden_layers)
    with torch.device("meta"):
        return config, lora_settings(auto_class.from_config(copy.deepcopy(config)), rank, layers)


def read_glove(path: Path) -> tuple[list[str], torch.Tensor]:
    """GloVe's text format: a word and its numbers on each line."""
    with path.open(encoding="utf-8") as lines:
        rows = [line.rstrip().split(" ") for line in lines]
    return [row[0] for row in rows], torch.tensor([[float(number) for number in row[1:]] for row in rows])
