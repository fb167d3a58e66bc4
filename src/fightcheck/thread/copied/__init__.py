"""Forum pages as a browser copies them: text in which only wording and order tell the parts."""
