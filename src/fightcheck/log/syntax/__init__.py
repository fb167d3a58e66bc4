"""From tokens to the phrases of grammar/log.lark. Nothing here knows what a phrase means."""
