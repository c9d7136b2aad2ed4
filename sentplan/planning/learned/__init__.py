"""What a corpus teaches the planner beyond its entries."""
