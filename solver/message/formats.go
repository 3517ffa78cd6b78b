package message

// formats is what package formats says.
func formats() map[string]string {
	return map[string]string{
		"formats.no_data": "no input found: give the numbers or rows just as the judge's sample has them; in chat, put them in a code block",
		"formats.at_line": "line {1}: {2}",

		"formats.header":       "the format `{1}` has the header `{2}` here; mend the line, or choose another format",
		"formats.header_small": "a number in the header is too small: the format `{1}` has `{2}` here, with sides of at least 1; mend the line, or choose another format",
		"formats.no_cases":     "the number of cases is {1}, but it must be at least 1; mend it, or choose another format",
		"formats.not_number":   "`{1}` is not a whole number; mend it, or start the line with `#` if it is a comment",
		"formats.stray":        "`{1}` is not one of the symbols; use `{2}` and `{3}`, or choose another format",
		"formats.half_pair":    "a pair is two numbers, but this line has one left over; mend it, or choose another format",
		"formats.extra":        "there is more here than the header announces; mend its count, or put a blank line before another input",

		"formats.first_range":     "the first number is {1}, but it must be from {2} to {3}; mend it or the header, or choose another format",
		"formats.second_range":    "the second number is {1}, but it must be from {2} to {3}; mend it or the header, or choose another format",
		"formats.neighbour_range": "the neighbour {1} is not from 1 to {2}; mend it or the header, or choose another format",
		"formats.cycle":           "the arc from {1} to {2} lies on a cycle, and paths need a graph with none; remove an arc of the cycle",

		"formats.few_cases":       "the input holds {1} cases of the {2} announced here; add what is missing, or mend that number",
		"formats.few_cases.one":   "the input holds {1} case of the {2} announced here; add what is missing, or mend that number",
		"formats.few_pairs":       "the header announces {1} pairs, but the input has {2}; add what is missing, or mend the header",
		"formats.few_pairs.one":   "the header announces {1} pair, but the input has {2}; add what is missing, or mend the header",
		"formats.few_rows":        "the header announces {1} rows, but the input has {2}; add what is missing, or mend the header",
		"formats.few_rows.one":    "the header announces {1} row, but the input has {2}; add what is missing, or mend the header",
		"formats.row_cells":       "row {2} must have {1} cells; mend the row or the header",
		"formats.row_cells.one":   "row {2} must have {1} cell; mend the row or the header",
		"formats.row_numbers":     "row {2} must have {1} numbers; mend the row or the header",
		"formats.row_numbers.one": "row {2} must have {1} number; mend the row or the header",
		"formats.row_list":        "row {2} must be a count, and then that many numbers from 1 to {1}; mend the row",

		"formats.not_pairs":     "`{1}` is not a pair; write `Ann: tea, coffee` or `Ann - tea`, each on a line of its own, and start a title with `# `",
		"formats.bad_name":      "the name `{1}` is longer than {2} characters, or has a control character; shorten or retype it",
		"formats.name_syntax":   "`{1}` has a bracket, a quotation mark, an attribute or a weight, which is no part of a name; write the names alone, as in `Ann: tea, coffee`",
		"formats.several_names": "`{1}` may be one name or several; put commas between several, or write one as `Ann - {1}`",
		"formats.placeholder":   "`{1}` may stand for no choice at all; leave it out, as in `Ann:`",
		"formats.weights":       "`{1}` has both names and numbers, which may be weights; pairs have none, so write the names alone",
		"formats.heading":       "`{1}` may be a heading or a pair; start a heading with `# `, or put one such as `# left,right` above a pair, and name the format `pairs`",
		"formats.many_columns":  "`{1}` has more than two columns, or a comma within a cell, and I cannot read such a table; write each row as `Ann: tea, coffee`",
		"formats.both_sides":    "`{1}` is on both sides, so this may be one group to pair among itself, which I cannot do; if the two sides are separate, name the format `pairs`",
		"formats.named_costs":   "this looks like a table of costs; give a square one as whole numbers without names, under a line with the number of rows, and name the format `tasks` for the least total or `houses` for the greatest; if the numbers are neighbours, name the format `pairs`",
		"formats.name_pairs":    "this looks like pairs of names; to have it read so, name the format `pairs`",
		"formats.costs":         "this looks like a table of costs; give a square one as whole numbers without names or blanks, each row on one line, under a line with the number of rows, and name the format `tasks` for the least total or `houses` for the greatest; if it is another problem, name its format",
		"formats.costs_side":    "this looks like a table of costs, but the format `{1}` needs a square one, under a line with only the number of rows",
		"formats.table":         "this looks like a table with more than two columns or with commas in its cells, such as a poll or a form's answers, which I cannot read; write each row as `Ann: tea, coffee`",
		"formats.program_list":  "this looks like names in a program's list or dictionary, which I cannot read; write them as `Ann: tea, coffee`, each on a line of its own",
		"formats.graphviz":      "this looks like a Graphviz file, which I cannot read; keep only its edges, without attributes, as in `Ann -- tea`",
		"formats.matrix_market": "this Matrix Market file is symmetric or has values, and I read only `matrix coordinate pattern general`; save it in that form, and name the format `graph`",
		"formats.narrow_digits": "this looks like a matrix of two columns; put its size, rows then columns, on a line above it",
		"formats.no_fit":        "these numbers fit no format as they stand; if this is a graph or another problem, name its format to be told which line is at fault",

		"formats.large_side":  "a side of {1} is past the limit of {2}; try a smaller input",
		"formats.many_cells":  "{1} by {2} is past the limit of {3} cells; try a smaller input",
		"formats.many_pairs":  "the input is past the limit of {1} pairs; try a smaller one",
		"formats.many_names":  "the input is past the limit of {1} names on a side; try a smaller one",
		"formats.huge_number": "`{1}` is past the limit of {2} either way; use smaller numbers",
		"formats.long_line":   "the line is longer than {1} bytes; try a smaller input",
		"formats.long_text":   "the text is longer than {1} bytes; try a smaller input",

		"formats.not_an_id":   "`{1}` is not an id, which starts with its problem and a hyphen, as in `graph-`",
		"formats.id_mistyped": "the id `{1}` is mistyped or cut short; copy it again",
		"formats.other_id":    "this id is for the format `{1}`, which asks another question than `{2}`; leave the format out",
	}
}
