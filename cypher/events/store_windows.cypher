// Record on each day of $cores, each [first, last, length], the length of the window that placed its articles.
UNWIND $cores AS core
MATCH (day:Day) WHERE core[0] <= day.date <= core[1] AND coalesce(day.event_window, 0) <> core[2]
SET day.event_window = core[2]
