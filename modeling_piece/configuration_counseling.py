"""Configs of the two architectures. Every ablation of the papers is a field."""

from typing import Any, Literal

from huggingface_hub.dataclasses import strict
from transformers import AutoConfig, PreTrainedConfig
from transformers.configuration_utils import SubConfigSpec

from .labels import COMPONENTS


@strict
class CounselingConfig(PreTrainedConfig):
    """What ConSum and PIECE share.

    Args:
        encoder_config, screen_config, verifier_config, text_config: The backbones' configs; the last is the writer's.
        format_version: The checkpoint's layout.
        thin: Save heads and adapters alone; the backbones load from `encoder_name`, `writer_name` and so on.
        encoder_lora, screen_lora, verifier_lora, writer_lora: Arguments of `peft.LoraConfig`, for a thin model.
        tuned_weights: Prefixes of the writer's own weights that are trained, and that a thin checkpoint saves too.
        shared_weights: A file of further weights, relative to the checkpoint. Only the shipped ones use it.
        head_size, head_dropout, component_attention_heads: Sizes of the filler and component classifiers.
        picker_size: Width of the sentence picker.
        use_knowledge_filter: False is ConSum's "-MH-Know": filler alone is dropped.
        knowledge_layer: The encoder layer that BERTScore compares.
        knowledge_pooling: How the nine lexicon scores become one.
        knowledge_threshold: An utterance that scores this or less is off-lexicon. It holds for one encoder and layer.
        filler_source: The head that says what is filler.
        filler_threshold: The probability above which it does. High, since dropping an answer is the worse error.
        fusion: "literal" drops what is both filler and off-lexicon; "strict" drops what is either.
        masked_components: Components whose utterances are dropped as well.
        use_component_tags: Name each turn's component in the prompt. False is ConSum's "-CCC".
        filter_prompt: Leave dropped utterances out of the summary's prompt.
        risk_threshold: The probability of present risk above which it is flagged. Low, since a miss is the worse error.
        mention_threshold: The probability above which the screen reports anything else.
        support_threshold: The support, from the verifier and the writer's confidence, that a sentence needs. 0 is off.
        default_format: The note format used when the caller names none.
        summary_decoding: Arguments of `generate` for the summary format, which is otherwise greedy.
    """

    sub_configs_defaults = {
        "encoder_config": SubConfigSpec(config_class=AutoConfig, model_type="distilbert"),
        "screen_config": SubConfigSpec(config_class=AutoConfig, model_type="deberta-v2"),
        "verifier_config": SubConfigSpec(config_class=AutoConfig, model_type="deberta-v2"),
        "text_config": SubConfigSpec(config_class=AutoConfig, model_type="t5"),
    }

    encoder_config: dict | PreTrainedConfig | None = None
    screen_config: dict | PreTrainedConfig | None = None
    verifier_config: dict | PreTrainedConfig | None = None
    text_config: dict | PreTrainedConfig | None = None
    format_version: int = 1
    thin: bool = False
    encoder_name: str | None = None
    screen_name: str | None = None
    verifier_name: str | None = None
    writer_name: str | None = None
    encoder_lora: dict | None = None
    screen_lora: dict | None = None
    verifier_lora: dict | None = None
    writer_lora: dict | None = None
    tuned_weights: list[str] | None = None
    shared_weights: str | None = None

    head_size: int = 100
    head_dropout: float = 0.2
    component_attention_heads: int = 4
    picker_size: int = 192

    use_knowledge_filter: bool = True
    knowledge_layer: int = 5
    knowledge_pooling: Literal["sum", "max"] = "sum"
    knowledge_threshold: float | int = 6.0
    filler_source: Literal["filler_classifier", "component_classifier"] = "filler_classifier"
    filler_threshold: float = 0.65
    fusion: Literal["literal", "strict"] = "literal"
    masked_components: list[str] | None = None

    use_component_tags: bool = True
    filter_prompt: bool = True
    risk_threshold: float = 0.2
    mention_threshold: float = 0.4
    support_threshold: float = 0.65
    default_format: str = "soap"
    summary_decoding: dict | None = None

    def __post_init__(self, **kwargs: Any) -> None:
        # With this key, `pipeline()` demands trust_remote_code even though the package is installed.
        if not __name__.startswith("transformers_modules"):
            kwargs.pop("custom_pipelines", None)
        super().__post_init__(**kwargs)

    def validate_fields(self) -> None:
        if self.thin and not (self.encoder_name and self.screen_name and self.verifier_name and self.writer_name):
            raise ValueError("A thin model needs `encoder_name`, `screen_name`, `verifier_name` and `writer_name`.")
        if not set(self.masked_components or ()) <= set(COMPONENTS):
            raise ValueError(f"`masked_components` takes {', '.join(COMPONENTS)}.")
        if self.head_size % self.component_attention_heads:
            raise ValueError("`head_size` must be a multiple of `component_attention_heads`.")
        if not 0 <= self.knowledge_layer <= self.sub_config("encoder").num_hidden_layers:
            raise ValueError("`knowledge_layer` is not a layer of the encoder.")

    def sub_config(self, name: Literal["encoder", "screen", "verifier", "text"]) -> PreTrainedConfig:
        """A backbone's config: the field itself may be a dict only until `__post_init__` has run."""
        return getattr(self, f"{name}_config")


@strict
class ConSumConfig(CounselingConfig):
    """ConSum (Srivastava et al., 2022), whose settings are the shared defaults."""

    model_type = "consum"


@strict
class PieceConfig(CounselingConfig):
    """PIECE (Srivastava et al., 2024).

    Args:
        planner_size: Width h of the planner.
        scaffolding_attention_heads: Heads of the self-attention over the BiLSTM.
        glove_shape: [words, width] of the user's GloVe table. None uses the encoder's word embeddings instead.
        graph_window: Each utterance is joined to this many later ones; 1 is a chain.
        stalk_size, sheaf_channels, sheaf_layers: d, f and the depth of the sheaf convolution.
        use_structural_knowledge: False is the paper's "-StructKnow".
        use_domain_knowledge: False is the paper's "-DomainKnow".
    """

    model_type = "piece"
    sub_configs_defaults = {
        **CounselingConfig.sub_configs_defaults,
        "text_config": SubConfigSpec(config_class=AutoConfig, model_type="llama"),
    }

    filler_source: Literal["filler_classifier", "component_classifier"] = "component_classifier"
    fusion: Literal["literal", "strict"] = "strict"
    knowledge_threshold: float | int = 4.5
    use_component_tags: bool = False
    filter_prompt: bool = False

    planner_size: int = 256
    scaffolding_attention_heads: int = 4
    glove_shape: list[int] | None = None
    graph_window: int = 1
    stalk_size: int = 2
    sheaf_channels: int = 128
    sheaf_layers: int = 1
    use_structural_knowledge: bool = True
    use_domain_knowledge: bool = True

    def validate_planner(self) -> None:
        if not (self.use_structural_knowledge or self.use_domain_knowledge):
            raise ValueError("The planner needs `use_structural_knowledge` or `use_domain_knowledge`.")
        if self.planner_size % 2 or self.planner_size % self.scaffolding_attention_heads:
            raise ValueError("`planner_size` must be even and a multiple of `scaffolding_attention_heads`.")
        if self.graph_window < 1:
            raise ValueError("`graph_window` must be at least 1.")
