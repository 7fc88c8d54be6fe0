"""Who people are: guests, accounts, names, passwords and tokens."""

from .accounts import TOKEN_LIFE, Accounts, hash_token, require_account, require_join_code
from .changes import UserChanges
from .names import LONGEST_CHAT, clean_chat, clean_name, clean_player_names, name_key, visible
from .passwords import LONGEST_PASSWORD, SHORTEST_PASSWORD, hash_password

__all__ = [
    "LONGEST_CHAT",
    "LONGEST_PASSWORD",
    "SHORTEST_PASSWORD",
    "TOKEN_LIFE",
    "Accounts",
    "UserChanges",
    "clean_chat",
    "clean_name",
    "clean_player_names",
    "hash_password",
    "hash_token",
    "name_key",
    "require_account",
    "require_join_code",
    "visible",
]
