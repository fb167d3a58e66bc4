"""Checks dice fights from role-play forums against their rules."""
