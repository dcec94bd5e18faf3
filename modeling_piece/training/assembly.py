"""Putting a new thin model together from pretrained backbones."""

from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedConfig

from ..adapters import lora_settings
from ..modeling_counseling import CounselingModel
from ..processing_counseling import CounselingProcessor

ENCODER_RANK, ENCODER_LAYERS = 16, 4
WRITER_RANK = 8
TAGGER_FIELDS = (
    "encoder_config",
    "encoder_name",
    "encoder_lora",
    "head_size",
    "head_dropout",
    "component_attention_heads",
    "picker_size",
    "knowledge_layer",
)


def assemble(
    model_class: type[CounselingModel],
    writer: str,
    tagger: str | CounselingModel,
    lora_layers: int | None = None,
    glove: Path | None = None,
    **fields: Any,
) -> tuple[CounselingModel, CounselingProcessor]:
    """A model with an untrained writer. `tagger` is an encoder's name, or a thin model whose tagger is reused."""
    text_config, writer_lora = _backbone(model_class.writer_class, writer, WRITER_RANK, lora_layers)
    shared: dict[str, Any]
    if isinstance(tagger, str):
        encoder_config, encoder_lora = _backbone(AutoModel, tagger, ENCODER_RANK, ENCODER_LAYERS)
        shared = {"encoder_config": encoder_config, "encoder_name": tagger, "encoder_lora": encoder_lora}
        shared["knowledge_layer"] = max(1, encoder_config.num_hidden_layers - 1)
    else:
        shared = {field: getattr(tagger.config, field) for field in TAGGER_FIELDS}
    words, vectors = read_glove(glove) if glove else (None, None)
    if vectors is not None:
        fields["glove_shape"] = list(vectors.shape)

    config = model_class.config_class(
        thin=True, text_config=text_config, writer_name=writer, writer_lora=writer_lora, **shared | fields
    )
    model = model_class(config).attach_backbones()
    if not isinstance(tagger, str):
        model.tagger.load_state_dict(tagger.tagger.state_dict())
    if vectors is not None:
        model.get_buffer("glove").copy_(vectors)
    tokenizer, encoder_tokenizer = (AutoTokenizer.from_pretrained(name) for name in (writer, config.encoder_name))
    return model, CounselingProcessor(tokenizer, encoder_tokenizer, glove_words=words)


def _backbone(auto_class: Any, name: str, rank: int, layers: int | None) -> tuple[PreTrainedConfig, dict[str, Any]]:
    config = AutoConfig.from_pretrained(name)
    # A few epochs of a small adapter do not overfit, and drawing the masks is a large part of a step on a CPU.
    config.update({key: 0.0 for key in config.to_dict() if key.endswith(("dropout", "dropout_rate", "pdrop"))})
    config.dtype = None
    with torch.device("meta"):
        return config, lora_settings(auto_class.from_config(AutoConfig.from_pretrained(name)), rank, layers)


def read_glove(path: Path) -> tuple[list[str], torch.Tensor]:
    """GloVe's text format: a word and its numbers on each line."""
    with path.open(encoding="utf-8") as lines:
        rows = [line.rstrip().split(" ") for line in lines]
    return [row[0] for row in rows], torch.tensor([[float(number) for number in row[1:]] for row in rows])
