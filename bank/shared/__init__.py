"""What a round of Survival has, however it is played."""
