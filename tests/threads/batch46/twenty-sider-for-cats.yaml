format: 1
system: clans
