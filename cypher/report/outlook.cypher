// The state of the forecasts, with their scorecards. There is no row before the first analysis.
MATCH (outlook:Outlook)
RETURN outlook.origin AS origin, outlook.notice AS notice,
  COLLECT {
    MATCH (card:Scorecard)
    RETURN card {
      .kind, .count, .first, .last, .skill, .skill_low, .skill_high, .calibration_error,
      .bin_probabilities, .bin_frequencies, .bin_counts
    } ORDER BY card.kind
  } AS scorecards
