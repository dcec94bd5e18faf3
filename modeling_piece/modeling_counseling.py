"""What ConSum and PIECE share: tagging, filtering, screening, decoding and verifying."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from huggingface_hub import HfApi

from .inference import InferenceCopy
from .knowledge_filter import at_least_one, fuse
from .labels import COMPONENTS, DUTIES, FILLER, KINDS
from .prompts import Prompt
from .repositories import open_repository
from .screen import Mention
from .tags import Tags
from .thin import ThinOrFullModel
from .verifier import Verdict


class Draft(NamedTuple):
    token_ids: list[int]
    confidence: float  # the mean log-probability of its tokens
    finished: bool  # false if it ran into `max_new_tokens`


class CounselingModel(ThinOrFullModel):
    accepts_loss_kwargs = False  # `Trainer` must not pass its token count: the loss is each batch's mean
    generate: Callable[..., Any]
    # The pipeline may import nothing from this folder, so it reaches these through the model.
    open_repository = staticmethod(open_repository)
    inference_copy = InferenceCopy

    def push_to_hub(self, repo_id: str, *, private: bool = True, **kwargs: Any) -> str:  # type: ignore[override]
        """Upload the model alone. The stock method is public by default, and weights can repeat their training text."""
        private = private is not False
        repo_id = open_repository(HfApi(token=kwargs.get("token")), repo_id, private)
        return super().push_to_hub(repo_id, private=private, **kwargs)

    @torch.no_grad()
    def tag(
        self,
        lexicon_input_ids: torch.Tensor,
        lexicon_attention_mask: torch.Tensor,
        lexicon_special_tokens_mask: torch.Tensor,
        word_ids: torch.Tensor,
        word_offsets: torch.Tensor,
        **dialogues: torch.Tensor,
    ) -> list[Tags]:
        """Tag and filter a batch of dialogues, as the processor encodes them."""
        config, mask = self.config, dialogues["turn_mask"]
        lexicons = self.tagger.encode_lexicons(lexicon_input_ids, lexicon_attention_mask, lexicon_special_tokens_mask)
        output = self.tagger(**dialogues, lexicons=lexicons)

        components = output.component_logits.argmax(-1)
        if config.filler_source == "filler_classifier":
            filler = output.filler_logits.softmax(-1)[..., 1] > config.filler_threshold
        else:
            filler = output.component_logits.softmax(-1)[..., COMPONENTS.index(FILLER)] > config.filler_threshold
        scores = output.lexicon_scores.sum(-1) if config.knowledge_pooling == "sum" else output.lexicon_scores.amax(-1)
        kept = self.filter(filler, components, scores, mask)

        turn_counts, sentence_counts = mask.sum(1).tolist(), dialogues["sentence_mask"].sum(1).tolist()
        words = self.word_states(word_ids, word_offsets)
        return [
            Tags(
                components=[COMPONENTS[index] for index in components[row, :n].tolist()],
                filler=filler[row, :n].tolist(),
                knowledge_scores=scores[row, :n].tolist(),
                kept=kept[row, :n].tolist(),
                fact=output.fact_logits[row, :s].float().sigmoid().tolist(),
                key=output.key_logits[row, :s].float().sigmoid().tolist(),
                kinds=[
                    dict(zip(KINDS, p, strict=True)) for p in output.kind_logits[row, :s].float().softmax(-1).tolist()
                ],
                turn_states=output.turn_states[row, :n],
                word_states=None if words is None else words.split(turn_counts)[row],
            )
            for row, (n, s) in enumerate(zip(turn_counts, sentence_counts, strict=True))
        ]

    def filter(
        self, filler: torch.Tensor, components: torch.Tensor, scores: torch.Tensor, mask: torch.Tensor
    ) -> torch.Tensor:
        """The mask F of kept utterances. All tensors are (B, n)."""
        config = self.config
        kept = (
            fuse(filler, scores <= config.knowledge_threshold, config.fusion)
            if config.use_knowledge_filter
            else ~filler
        )
        for component in config.masked_components or ():
            kept = kept & (components != COMPONENTS.index(component))
        return at_least_one(kept, scores, mask)

    @torch.no_grad()
    def mentions(self, by_client: torch.Tensor, **windows: torch.Tensor) -> list[Mention]:
        """The risks, PHQ-9 symptoms and duties in one dialogue, whatever the filters say of it."""
        found = self.screen(**windows).mentions(self.config.risk_threshold, self.config.mention_threshold)
        can_disclose = by_client.tolist()
        return [mention for mention in found if can_disclose[mention.sentence] or mention.topic in DUTIES]

    @torch.no_grad()
    def verify(self, **pairs: torch.Tensor) -> list[Verdict]:
        """Judge each statement against its evidence."""
        return self.verifier(**pairs).verdicts()

    def word_states(self, word_ids: torch.Tensor, word_offsets: torch.Tensor) -> torch.Tensor | None:
        """The mean word vector of every turn in a batch, for an architecture that uses them."""
        return None

    def plan_inputs(self, prompts: Sequence[Prompt]) -> dict[str, torch.Tensor]:
        """What `forward` and `generate` take beside the prompts' tokens."""
        return {}

    @torch.no_grad()
    def write(self, eos_token_id: int, **arguments: Any) -> list[Draft]:
        """`generate`, returning for each prompt its new tokens and how sure the writer was of them."""
        output = self.generate(
            **arguments,
            eos_token_id=eos_token_id,
            pad_token_id=eos_token_id,
            do_sample=False,
            output_logits=True,  # not the scores, which a repetition penalty lowers
            return_dict_in_generate=True,
        )
        beams = getattr(output, "beam_indices", None)
        scores = self.lm.compute_transition_scores(output.sequences, output.logits, beams, normalize_logits=True)
        drafts = []
        for ids, row in zip(output.sequences[:, -scores.shape[1] :].tolist(), scores.cpu(), strict=True):
            finished = eos_token_id in ids
            length = ids.index(eos_token_id) + 1 if finished else len(ids)
            drafts.append(Draft(ids[:length], row[:length].mean().item(), finished))
        return drafts
