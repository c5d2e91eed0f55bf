"""Racing a friend's run or one's own best time: the pace, the verdict and the score."""
