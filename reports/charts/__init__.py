"""Charts, specified in Vega and rendered to SVG when the report is written."""
