"""A field that is too large to draw whole, and a look at how much of it is drawn."""

# 100×60, with a mine in each row's last cell but one, so that a dig at the start floods nearly everything.
HUGE_FIELD = " ".join(f"{'.' * 50}{'S' if row == 30 else '.'}{'.' * 47}*." for row in range(60))
HUGE_START = 3050

# Whether any tile in view lacks its picture, and the share of all tiles that have one.
PICTURES = """board => {
    const view = board.closest("#viewport, .read-only").getBoundingClientRect();
    const bare = tile => getComputedStyle(tile).background.startsWith("rgba(0, 0, 0, 0) none");
    const drawn = tile => tile.checkVisibility() && !bare(tile) && tile.offsetWidth > 0;
    const shows = ({x, y, right, bottom}) => right > view.x && x < view.right && bottom > view.y && y < view.bottom;
    const stretches = [...board.querySelectorAll("[data-chunk]")];
    return {
        holes: stretches.some(part => shows(part.getBoundingClientRect()) && !drawn(part.firstChild)),
        drawn: stretches.filter(part => drawn(part.firstChild)).length / stretches.length,
    };
}"""
