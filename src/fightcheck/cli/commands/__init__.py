"""One module per subcommand, imported only when it is run or listed in the help.

A module defines `command`, a `cli.base.Command`. It takes shared options from `cli.options`,
reads with `cli.inputs`, prints with `cli.output`, and raises `InputError` for bad input.
"""
