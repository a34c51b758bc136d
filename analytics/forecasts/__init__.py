"""What tends to come next: frequent term graphs, sequential rules and forecasts that keep score."""
