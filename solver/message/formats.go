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

		"formats.not_pairs": "`{1}` is not a pair; write `Ann: tea, coffee` or `Ann - tea`, each on a line of its own",
		"formats.bad_name":  "the name `{1}` is longer than {2} characters, or has a control character; shorten or retype it",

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
