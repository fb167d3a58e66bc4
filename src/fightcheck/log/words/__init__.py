"""From a post's text to words, tokens, parts and clauses. Nothing here writes to a draft."""
