"""PIECE's planning engine. B dialogues, n utterances, m of them kept, T tokens, h its width, H the writer's."""

import torch
from torch import nn

from .configuration_counseling import PieceConfig
from .padding import run_packed
from .sheaf import SheafEncoder


class Scaffolding(nn.Module):
    """Eq. 1, R_k = SelfAttention(BiLSTM(BERT(u) ⊕ GloVe(u))), over the kept utterances."""

    def __init__(self, width: int, size: int, heads: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width, size // 2, batch_first=True, bidirectional=True)
        self.attention = nn.MultiheadAttention(size, heads, batch_first=True)

    def forward(self, utterances: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        states = run_packed(self.lstm, utterances, mask)
        # Without the residual, untrained attention averages the rows, and Eq. 3 has no keys to tell apart.
        return states + self.attention(states, states, states, key_padding_mask=~mask, need_weights=False)[0]


def rotating_attention(
    queries: torch.Tensor, domain: torch.Tensor, structure: torch.Tensor, mask: torch.Tensor
) -> torch.Tensor:
    """Eq. 3, softmax(Q R_kᵀ/√h) R_s ⊕ softmax(Q R_sᵀ/√h) R_k: (B, T, h) over (B, m, h) -> (B, T, 2h)."""
    cycles = ((domain, structure), (structure, domain))
    attend = nn.functional.scaled_dot_product_attention
    return torch.cat([attend(queries, keys, values, attn_mask=mask[:, None]) for keys, values in cycles], dim=-1)


class ZeroLinear(nn.Linear):
    def reset_parameters(self) -> None:
        nn.init.zeros_(self.weight)


class Planner(nn.Module):
    def __init__(self, config: PieceConfig) -> None:
        super().__init__()
        width, size = config.sub_config("encoder").hidden_size, config.planner_size
        word_width = config.glove_shape[1] if config.glove_shape else width
        writer_width = config.sub_config("text").hidden_size
        self.scaffolding = self.sheaf = None
        if config.use_domain_knowledge:
            self.scaffolding = Scaffolding(width + word_width, size, config.scaffolding_attention_heads)
        if config.use_structural_knowledge:
            self.sheaf = SheafEncoder(
                width, size, config.stalk_size, config.sheaf_channels, config.sheaf_layers, config.graph_window
            )
        self.query = nn.Linear(writer_width, size)
        self.output = ZeroLinear(2 * size, writer_width, bias=False)  # so an untrained model equals its backbone

    def plan(
        self, turn_states: torch.Tensor, word_states: torch.Tensor, turn_mask: torch.Tensor, kept_mask: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """R_k ⊕ R_s, (B, m, 2h), and its mask (B, m). Each dialogue must keep at least one utterance."""
        turns = _standardized(turn_states)
        structure = self.sheaf(turns, turn_mask) if self.sheaf else None
        if self.scaffolding is None:
            assert structure is not None
            return _standardized(structure).repeat(1, 1, 2), turn_mask

        # Keys and values must pair up row by row, so R_s is diffused over all n and then taken where R_k has a row.
        kept_first = kept_mask.int().argsort(dim=1, descending=True, stable=True)[:, : int(kept_mask.sum(1).max())]
        mask, rows = kept_mask.gather(1, kept_first), kept_first[..., None]
        utterances = torch.cat([turns, _standardized(word_states)], dim=-1)
        domain = self.scaffolding(utterances.take_along_dim(rows, dim=1), mask)
        structure = domain if structure is None else structure.take_along_dim(rows, dim=1)
        return torch.cat([_standardized(domain), _standardized(structure)], dim=-1), mask

    def forward(self, hidden: torch.Tensor, plan: torch.Tensor, plan_mask: torch.Tensor) -> torch.Tensor:
        """W_o R_rep, which is added to the writer's last hidden state (B, T, H)."""
        domain, structure = plan.chunk(2, dim=-1)
        return self.output(rotating_attention(self.query(_standardized(hidden)), domain, structure, plan_mask))


def _standardized(states: torch.Tensor) -> torch.Tensor:
    """The streams come from different networks, at very different scales."""
    return nn.functional.layer_norm(states, states.shape[-1:])
