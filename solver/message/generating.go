package message

// generating is what package generate says.
func generating() map[string]string {
	return map[string]string{
		"generate.bad_level":   "{1} is not a level: choose easy, medium or hard",
		"generate.bad_size":    "{1} is not a size to choose: give rows and columns from {2} to {3}, such as 7x9",
		"generate.no_board":    "found no {1} board of {2}×{3} for this: try a larger size",
		"generate.bad_problem": "{1} is not a problem: choose graph, dominoes, knights, paths or assignment",

		"judged.right":     "ok",
		"judged.wrong":     "wrong answer",
		"judged.cluttered": "output is not one number",
		"judged.silent":    "no output",
		"judged.unread":    "input not read",
		"judged.flooded":   "too much output",
		"judged.crashed":   "crash",
		"judged.late":      "time-out",

		// These follow "Your program".
		"deed.printed":   "printed {1}",
		"deed.cluttered": "did not print the count alone",
		"deed.silent":    "printed nothing",
		"deed.unread":    "never read its standard input",
		"deed.flooded":   "printed more than {1} KiB",
		"deed.crashed":   "crashed ({1})",
		"deed.late":      "was still running when it was stopped",

		"mistake.soft_wall_name": "`x` taken for a wall",
		"mistake.soft_wall_advice": "A blast passes through `x`, so the cells on both sides of it are in one segment. " +
			"Start a new segment only after `#`.",
		"mistake.soft_empty_name":   "`x` taken for an empty cell",
		"mistake.soft_empty_advice": "No bomb can stand on `x`. Keep it in its segment, but add an edge only for `*`.",
		"mistake.no_walls_name":     "`#` does not block",
		"mistake.no_walls_advice": "A blast stops at `#`, so one row or column can hold several bombs. " +
			"Match segments, the runs of cells between `#`, instead of whole rows and columns.",
		"mistake.whole_columns_name":   "`#` splits only rows",
		"mistake.whole_columns_advice": "Your columns stay whole. A `#` stops a blast down a column too, so start a new column segment below each one.",
		"mistake.whole_rows_name":      "`#` splits only columns",
		"mistake.whole_rows_advice":    "Your rows stay whole. A `#` stops a blast along a row too, so start a new row segment after each one.",
		"mistake.first_fit_name":       "First fit with no augmenting, or visited marks that are never cleared",
		"mistake.first_fit_advice": "Both give these answers, because a bomb once placed never moves. " +
			"When a segment is taken, try to move the bomb that holds it: that is an augmenting path. " +
			"If you do that already, clear the visited marks before each new search.",
		"mistake.size_swapped_name": "The size line read as `m n`",
		"mistake.size_swapped_advice": "The first number is the rows and the second is the columns. Square boards, like the sample, hide the swap. " +
			"Check the order in which you read them, and which of them bounds each loop.",
		"mistake.small_arrays_name": "Perhaps arrays that are too small",
		"mistake.small_arrays_advice": "Only boards with many segments fail. A 50×50 board can have 1,250 row segments and 1,250 column segments, " +
			"so size what you index by segment for that, not for 50, and larger still if both kinds share one numbering. " +
			"A program that is too slow or recurses too deep can fail on the same boards.",
		"mistake.thin_boards_name": "Perhaps more segments than cells",
		"mistake.thin_boards_advice": "Only tiny or one-line boards fail, and those can have more segments than cells. " +
			"Number a source and a sink after the last segment, not from `n*m`, and size arrays by the segments too.",
		"mistake.few_edges_name": "Perhaps too little room for edges",
		"mistake.few_edges_advice": "Only the fullest boards fail. There can be 2,500 edges, which is 5,000 if you store both directions, " +
			"and a source and a sink add theirs.",
		"mistake.spent_numbers_name": "Perhaps a segment number spent on every `#`",
		"mistake.spent_numbers_advice": "Only boards that are mostly `#` fail. If every `#` and every line takes a number, those reach 2,550 a side. " +
			"Size your arrays for that, or take a number only where a segment starts.",
		"mistake.named_file_name": "Perhaps a named file in place of standard input",
		"mistake.named_file_advice": "Your program never reads the board that it is given. If it opens a file such as `game.in`, with `freopen` or `open`, " +
			"take that out: read standard input and print to standard output. If not, it fails or waits as it starts.",
		"mistake.named_output_name": "Perhaps a named file in place of standard output",
		"mistake.named_output_advice": "Your program never prints anything. If it opens a file such as `game.out`, with `freopen` or `open`, " +
			"take that out: read standard input and print to standard output.",
		"mistake.debug_output_name":   "Debug output",
		"mistake.debug_output_advice": "A real judge accepts the count and nothing else. Take the rest out, or print it to standard error.",
		"mistake.too_slow_name":       "Right, but too slow",
		"mistake.too_slow_advice": "Every answer that your program gave is right. Look for a search that tries every placement, or an endless loop. " +
			"A visited mark must stay until the next search starts: if it comes off on the way back, a search that fails walks every path.",
	}
}
