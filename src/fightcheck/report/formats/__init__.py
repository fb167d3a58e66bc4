"""One module per name in `report.FORMATS`, each a `report.Format`."""
