package notation

import (
	"errors"
	"strings"
	"testing"
)

// tick lets the tables write a backtick as ´ within a raw string.
func tick(text string) string { return strings.ReplaceAll(text, "´", "`") }

const program = `#include <cstdio>
/**********
 * solver *
 *
 **********/
int dx[] = {0, 1, 0, 2};
int d[4][2] = {
  {1, 2},
  {0, 1},
};
const char *symbols = "*x#";
int main() {
  scanf("%d %d", &n, &m);
  if (s[i][j] == '*' || s[i][j] == 'x') x++;
  else if (s[i][j] == '#')
    *p++ = x * x;
  ...
  printf("***\n");
  return 0;
}
`

const script = `########
# todo #
########
import sys
n, m = map(int, input().split())
for c in ['*', 'x', '#']:
    if c in "*x":
        y = x**2
#
# done
`

func TestReads(t *testing.T) {
	for _, c := range []struct{ name, text, want, note string }{
		{"words above", "please solve this\n*x*\n**#", "*x*/**#", ""},
		{"words below", "*x*\n**#\nthanks a lot!", "*x*/**#", ""},
		{"inline code in a question", "what about ´*x#*´?", "*x#*", ""},
		{"inline code before a full stop", "try ´*x#*´.", "*x#*", ""},
		{"a command", "$ echo '2 2 ** *#' | ./a.out", "**/*#", ""},
		{"a banner in words", "Notes\n************\n\n*x\n**", "*x/**", ""},
		{"a size gone wrong", "3.0 3.0\n*x*\n**#", "*x*/**#", "not taken as the size"},
		{"two in inline code", "´*xx*´ and ´*x#*´", "*xx* *x#*", ""},
		{"rows in inline code", "´*x*´\n´**#´", "*x*/**#", ""},
		{"one row after words", "what about *x#*?", "*x#*", ""},
		{"first row after words", "solve this *x*\n**#\n#**", "*x*/**#/#**", "Lines 1 to 3"},
		{"first row of stones after words", "solve this ###\n**#", "###/**#", "Lines 1 to 2"},
		{"first row touching a colon", "board:*x*\n**#", "*x*/**#", "Lines 1 to 2"},
		{"last row before words", "*x*\n**# thanks", "*x*/**#", "Lines 1 to 2"},
		{"spaced rows among words", "try * x *\n* * # please", "*x*/**#", "Lines 1 to 2"},
		{"dotted row after words", "try .X.\nX..\n...", "*#*/#**/***", "Lines 1 to 3"},
		{"an ellipsis is no row", "hmm ...\n*x*\n**#", "*x*/**#", "Line 1 was not"},
		{"a legend is no board", "with *x# as usual:\n´´´\n**\n*#\n´´´", "**/*#", ""},
		{"a symbol in italics or bold is no board", "Here *x* is soft and **#** is hard.\n\n1 2\n*#", "*#", "Line 1 was not"},
		{"a product is no board", "the cost is x*x\n1 2\n*#", "*#", "Line 1 was not"},
		{"a file pattern is no board", "rm *.o\n1 2\n*#", "*#", "Line 1 was not"},
		{"a bold word of symbols is no board", "**Bob**\n1 2\n*#", "*#", "Line 1 was not"},
		{"a bold legend is no board", "**x** is soft\n**#** is hard\n\n1 2\n*#", "*#", "Lines 1 to 2"},
		{"a symbol in bold on its own line", "**x**\n\n1 2\n*#", "*#", "Line 1 was not"},
		{"a heading of one symbol", "# x\n\n1 2\n*#", "*#", "Line 1 was not"},
		{"a lower heading of one symbol", "## x\n\n1 2\n*#", "*#", ""},
		{"a row that looks bold, by itself", "**x**", "**x**", ""},
		{"a named list of digits", "grid = [[0, 2, 0],\n [1, 0, 1]]", "*#*/x*x", "asked"},
		{"rows of stars among words", "solve ** ** please", "**/**", ""},
		{"rows that look like italics between words", "solve *x*\n*#* please", "*x*/*#*", "Lines 1 to 2"},
		{"a row that looks bold", "*#***\n**x** is this right", "*#***/**x**", "Lines 1 to 2"},
		{"a list of digits among words", "and [[0,2,0]] too\n\n[[0,0,2],[1,0,0]]", "**#/x**", "asked"},
		{"a spaced legend is no board", "symbols ´*´, ´x´, ´#´\n\n**\n*#", "**/*#", ""},
		{"remarks after rows", "2 3 // size\n*x* // first\n**# // second", "*x*/**#", ""},
		{"named rows", "row 1: *x*\nrow 2: **#", "*x*/**#", "Lines 1 to 2"},
		{"a title as wide as the board", "input\n*x*##\n**x**", "*x*##/**x**", "Line 1 was not"},
		{"a bold title", "**Input**\n*x*\n**#", "*x*/**#", "Line 1 was not"},
		{"headings", "# Input\n2 3\n*x*\n**#\n### Output\n2", "*x*/**#", ""},
		{"a heading under a bare grid", "*x*\n**#\n### Output\n2", "*x*/**#", "Line 3 was not"},
		{"titles between boards", "Board one\n*x*\n**#\nBoard two\n***\n#*#", "*x*/**# ***/#*#", ""},
		{"a divider between boards", "*x*#\n**##\n---\n****\n#*#*", "*x*#/**## ****/#*#*", ""},
		{"answers between boards", "1 2\n**\n1\n1 3\n*#*\n2\n", "** *#*", ""},
		{"an answer of 0 is no end", "1 1\n#\nOutput\n0\nInput\n1 1\n*", "# *", ""},
		{"a list of answers", "1 3\n*#*\nOutput\n2\n1 1\n1 2\n", "*#*", ""},
		{"rows after the closing 0", "1 1\n*\n0 0\n1 1\n#", "*", "closes the input"},
		{"a closing 0 in each block", "´´´\n1 1\n*\n0 0\n´´´\n´´´\n1 1\n#\n0\n´´´", "* #", ""},
		{"a count over a bare grid", "1\n*x*\n**#", "*x*/**#", ""},
		{"more boards than announced", "1\n1 1\n*\n1 1\n#", "* #", ""},
		{"size before the fence", "2 3\n´´´\n*x*\n**#\n´´´", "*x*/**#", ""},
		{"size in words", "n = 2, m = 3\n*x*\n**#", "*x*/**#", ""},
		{"size after words", "Input: 2 3\n*x*\n**#", "*x*/**#", ""},
		{"a size in words that does not fit", "2 bombs on this 3×3 board\n*x*\n**#", "*x*/**#", "speaks of 3 by 3"},
		{"numbers that are no size", "I get 4 but expected 3\n*x*\n**#", "*x*/**#", ""},
		{"boards on one line", "2 1 2 *# 2 1 * # 0 0", "*# */#", ""},
		{"cells on the size's line", "2 2 * x # *", "*x/#*", ""},
		{"sides on one line", "2 .X .. 1 . 0", "*#/** *", "Read with"},
		{"digits on one line", "2 3 0 2 0 1 0 1", "*#*/x*x", "asked"},
		{"a program and a board", "´´´cpp\n" + program + "´´´\n´´´py\n" + script + "´´´\n´´´\n*x*\n**#\n´´´", "*x*/**#", ""},
		{"a sample at the end of a program", program + "/*\n2 3\n*x*\n**#\n*/\n", "*x*/**#", ""},
		{"a board outside the fences", "*#\n**\n´´´\n*x*\n´´´\n1 1\n#", "*#/** *x* #", ""},
		{"an ellipsis between blocks", "´´´*x*´´´\n...\n´´´*#*´´´", "*x* *#*", ""},
		{"a block of stones", "´´´\n###\n´´´ and ´´´*#*´´´", "### *#*", ""},
		{"a side touching the fence", "´´´2\n.X\n..´´´", "*#/**", "Read with"},
		{"a tag with a hash", "´´´c#\n*x\n**´´´", "*x/**", ""},
		{"hash comments", "#\n# 2 3\n# *x*\n#\n# **#\n#", "*x*/**#", ""},
		{"hash comments and spaces", "# 2 3\n# * x *\n# * * #", "*x*/**#", ""},
		{"a documentation comment", "/**\n * 2 3\n * *x*\n * **#\n *\n */", "*x*/**#", ""},
		{"star bullets", "* *x*\n* **#", "*x*/**#", "bullet"},
		{"dash bullets", "- *x*\n- **#", "*x*/**#", ""},
		{"a comment touching the rows", "/* 2 3\n*x*\n**# */", "*x*/**#", ""},
		{"a numbered list", "1. *x*\n2. **#", "*x*/**#", ""},
		{"a numbered listing with gaps", "7 2 3\n8\n9 *x*\n10\n11 **#\n12 2", "*x*/**#", ""},
		{"numbers on both sides", "2 * x 2\n1 # * 1\n  a b", "*x/#*", ""},
		{"a ruler of digits", "  1 2 3\n1 * x *\n2 * * #", "*x*/**#", ""},
		{"a ruler from 0", " 012\n0 *x*\n1 **#", "*x*/**#", ""},
		{"a spreadsheet with headers", "\tA\tB\tC\n1\t*\tx\t*\n2\t*\t*\t#", "*x*/**#", ""},
		{"padded CSV", "2,3,\n*,x,*\n*,*,#\n,,\n", "*x*/**#", ""},
		{"semicolons", "*;x;*\n*;*;#", "*x*/**#", ""},
		{"a matrix", "[* x *; * * #]", "*x*/**#", ""},
		{"a Markdown table", "|   | a | b |\n|---|:-:|---|\n| 1 | * | x |\n| 2 | # | * |", "*x/#*", ""},
		{"a box", "┌─┬─┐\n│*│x│\n├─┼─┤\n│#│*│\n└─┴─┘", "*x/#*", ""},
		{"a list on several lines", "grid = [\n  \"***\",\n  \"***\",\n]\nprint(solve(grid))", "***/***", ""},
		{"a wrapped list", "[\"*x*\", \"**#\",\n \"###\"]", "*x*/**#/###", ""},
		{"a list with a cell on each line", "[\n [\n  \"*\",\n  \"x\"\n ],\n [\n  \"#\",\n  \"*\"\n ]\n]", "*x/#*", ""},
		{"a list of boards", `[["**", "*#"], ["#*", "x*"]]`, "**/*# #*/x*", ""},
		{"an array's print", "[['*' 'x']\n ['#' '*']]", "*x/#*", ""},
		{"a list of digits", "[[0, 2, 0], [1, 0, 1]]", "*#*/x*x", "asked"},
		{"a call", `solve(2, 3, {"*x*", "**#"});`, "*x*/**#", ""},
		{"assignments", "g[0] = \"*x*\";\ng[1] = \"**#\";", "*x*/**#", ""},
		{"written line breaks", `"2 3\n*x*\n**#\n"`, "*x*/**#", ""},
		{"strings added up", "\"*x*\\n\" +\n\"**#\\n\"", "*x*/**#", ""},
		{"HTML", "<pre>2&nbsp;3<br>*x*<br>**#</pre>", "*x*/**#", ""},
		{"old line ends", "*x*\r**#\r\r*#\r**", "*x*/**# *#/**", ""},
		{"colours", "\x1b[31m*\x1b[0mx*\n**#", "*x*/**#", ""},
		{"a western code page", "2\xa03\n*\xd7*\n**#", "*x*/**#", ""},
		{"an ellipsis for three dots", "3\n.X.\n…\nX..", "*#*/***/#**", "Read with"},
		{"blank lines and no size", "*x*\n\n**#\n\n#**", "*x*/**#/#**", "Lines 1 to 5"},
		{"a bomb in one column", "*\nb\n#", "*/*/#", ""},
		{"a first row of bombs", "b\n#\n*", "*/#/*", ""},
		{"bombs touching the fence", "´´´bx\n#*´´´", "*x/#*", ""},
		{"a ruler of one", "  a\n1 b\n2 #", "*/#", ""},
		{"a ruled stone", "0 bombs\n  a\n1 #", "#", ""},
		{"a ruler of two", "  ab\n1 b#\n2 #b", "*#/#*", ""},
		{"a ruler under the size", "2 2\n  a b\n1 b #\n2 # b", "*#/#*", ""},
		{"two ruled grids", "  a b\n1 B #\n2 # B\n  a b\n1 B x\n2 # #", "*#/#* *x/##", ""},
		{"two columns of digits", "2 2\n2 2\n0 0", "##/**", "asked"},
		{"one digit", "1 1\n0", "*", "asked"},
		{"two narrow boards of digits", "1 2\n0 0\n2 2\n0 2\n1 0\n", "** *#/x*", "asked"},
		{"digits that look like a ruler", "1. 0 1 2\n2. 0 0 2", "*x#/**#", "asked"},
		{"one column in a comment", "/*\n2 1\n*\n#\n*/", "*/#", ""},
		{"bare digits", "020\n101", "*#*/x*x", "asked"},
		{"a diff", "@@ -0,0 +1,3 @@\n+2 3\n+*x*\n+**#", "*x*/**#", ""},
		{"a diff of spaced cells", "+# * #\n+* * x", "#*#/**x", "`+` that starts each line"},
		{"numbers in brackets", "[0] *x*\n[1] **#", "*x*/**#", ""},
		{"numbers from grep", "7:2 3\n8:*x*\n9:**#", "*x*/**#", ""},
		{"a mention touching the first row", "<@123>*x*\n**#", "*x*/**#", ""},
		{"a mention before one column", "<@U02X> x\n*\n#", "x/*/#", ""},
		{"an emoji before one column", "🤔 x\n*\n#", "*/#", "Line 1 was not"},
		{"words before one column", "my board is x\n*\n#", "*/#", "Line 1 was not"},
		{"a line of HTML for each row", "<div>2 3</div><div>*x*</div><div>**#</div>", "*x*/**#", ""},
		{"return signs and keycaps", "*️⃣❌*️⃣↵\n*️⃣*️⃣#️⃣↵", "*x*/**#", ""},
		{"a size on two lines", "n = 2\nm = 3\n*x*\n**#", "*x*/**#", ""},
		{"a comment among words", "see /* *x#* */ here", "*x#*", ""},
		{"a comment before a row", "/* top */ \"*x*\",\n\"**#\"", "*x*/**#", ""},
		{"remarks in a Python list", "g = [\n \"*x*\",  # top\n \"**#\",  # x\n]", "*x*/**#", ""},
		{"remarks in a C list", "char g[][4] = {\n\"*x*\", /* 0 */\n\"**#\"  // a x\n};", "*x*/**#", ""},
		{"a comment line in a list", "g = [\n\"*x*\",\n\"**#\",\n# the rest\n\"#**\",\n\"***\"]", "*x*/**#/#**/***", "Lines 2 to 6"},
		{"a blank line in a list", "{{'*', 'x'},\n{'*', '#'},\n\n{'#', '*'},\n{'*', '*'}}", "*x/*#/#*/**", "Lines 1 to 5"},
		{"two lists in a list", "[[\"*x\",\n\"**\"],\n\n[\"#*\",\n\"**\"]]", "*x/** #*/**", ""},
		{"two lists with brackets on their own lines", "[\n[\n\"*x\",\n\"**\",\n],\n[\n\"#*\",\n\"**\",\n],\n]", "*x/** #*/**", ""},
		{"a list in a comment", "/* \"*x*\",\n\"**#\" */", "*x*/**#", ""},
		{"a list under keys", `{"name": "ab", "grid": ["*x", "**"], "id": 4}`, "*x/**", ""},
		{"doubled quotation marks", `"""*""","""x"""` + "\n" + `"""#""","""*"""`, "*x/#*", ""},
		{"words with the letter o", "look\n*x*#\n**##\ncool", "*x*#/**##", "Line 1 was not"},
		{"remarks after quoted cells", "\"*,x\",  # top\n\"#,*\",  # end", "*x/#*", ""},
		{"a column of stars under a bullet", "* case\n*\n*\n\n*x\n**", "*/* *x/**", "Line 1 was not"},
		{"bold that starts with a symbol", "**Backup**\n*x*\n**#", "*x*/**#", "Line 1 was not"},
		{"a list with a cell on each line, never closed", "[\n\"*\",\n\"x\",\n\"#\"", "*x#", ""},
		{"a size in words before its rows", "size 2x3: *x* **#", "*x*/**#", ""},
		{"a ruler set off from its rows", "2 2\n  a b\n\n1 b #\n2 # b", "*#/#*", ""},
		{"a symbol before boards on one line", "x 1 2 *# 2 1 * #", "*# */#", "Line 1 was not"},
		{"a string under a key", `{"type":"text","grid":"*x*/**#"}`, "*x*/**#", ""},
		{"an id that ends like a size", ID(mustBoard(t, "***###*x*")), "***###*x*", ""},
		{"a capital from a phone", "Oo#\n##o", "", "ambiguous"},
		{"coins", "2\no.\n.o", "*x/x*", "`o` as empty, `.` as soft stone"},
		{"interpretations that agree", "o*\n*o", "*x/x*", "same count"},
		{"an earlier board settles the symbols", "2\n.X\n..\n2\n..\n..\n0", "*#/** **/**", "Read with"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, asked, err := readAsked(tick(c.text))
			if asked != (c.note == "asked") {
				t.Errorf("asked about digits: %v", asked)
			}
			if _, ambiguous := errors.AsType[*AmbiguousError](err); ambiguous && c.note == "ambiguous" {
				return
			}
			if err != nil || sketch(got) != c.want {
				t.Fatalf("got %q, %v; want %q", sketch(got), err, c.want)
			}
			if note := noteOf(got[0]); !asked && !strings.Contains(note, c.note) || c.note == "" && note != "" {
				t.Errorf("the note is %q, want %q", note, c.note)
			}
		})
	}
}

func TestRefuses(t *testing.T) {
	for _, c := range []struct{ name, text, says string }{
		{"typo in the first row", "*y*##\n**x**", "`y` at row 1, column 2 (line 1)"},
		{"typo in the last row", "*x*##\n**x*8", "`8` at row 2, column 5 (line 2)"},
		{"typo first in the first row", "8x*\n**#", "`8` at row 1, column 1"},
		{"typo in a narrow first row", "y*\n**", "`y` at row 1, column 1"},
		{"a digit in a narrow spaced row", "* 8\n* *", "`8` at row 1, column 2"},
		{"a digit in a narrow numbered row", "7 #*\n8 *8", "`8` at row 2, column 2"},
		{"a numbered row that looks like a size", "7 * x\n8 * 8\n9 # *", "`8` at row 2, column 2"},
		{"spaced dashes for cells", "- - # *\n- - * *", "`-` at row 1"},
		{"rows narrower than their ruler", "  a b c\n1 | x |\n2 | # |", "1 cell, under a ruler of 3"},
		{"a ruled first row with no symbol", "  a b\n1 - -\n2 x #", "row 1 is not a row of cells"},
		{"a ruled last row with no symbol", "  a b\n1 x #\n2 | |", "row 2 is not a row of cells"},
		{"a ruled middle row with no symbol", "  a\n1 x\n2 |\n3 #", "row 2 is numbered 3"},
		{"typo in one column", "*\n#\ny", "`y` at row 3, column 1"},
		{"typo in a spaced row", "y * *\n* * #", "`y` at row 1, column 1"},
		{"typo in a row after words", "solve *y*\n**#", "`y` at row 1, column 2"},
		{"typo touching the fence", "´´´x#y\n**#´´´", "`y` at row 1, column 3"},
		{"typo in the only row", "*x?#*", "`?` at row 1, column 3"},
		{"typo in every row", "*y*\n*y#", "`y` at row 1, column 2"},
		{"typo on one line", "*y ** *#", "`y` at row 1, column 2"},
		{"typo between blank lines", "**\n\n*y\n\n*#", "`y` at row 2, column 2 (line 3)"},
		{"typo in digits", "2 3\n0 2 0\n1 3 1", "`3` at row 2, column 2"},
		{"typo in the first digits", "2 3\n0 3 0\n1 0 1", "`3` at row 1, column 2"},
		{"a symbol of another format", "3 3\n*x*\n*o#\n***", "`o` at row 2, column 2 (line 3)"},
		{"one in a late row", "title\n*x#\n*x#\n*x#\n*x#\n*.#", "`.` at row 5, column 2 (line 6)"},
		{"a look-alike", "2 2\n*★\n**", "`★` (U+2605)"},
		{"a control character", "1 3\n*\x07*", "unreadable character at row 1, column 2"},
		{"dashes for cells", "-#*\n-*#", "`-` at row 1, column 1"},
		{"a word among the rows", "*x*##\nhello\n*#x#*", "`h` at row 2, column 1"},
		{"a word with the letter o among the rows", "*x*#\nlook\n*#x#", "`l` at row 2, column 1"},
		{"a number among the rows", "*x*##\n12345\n*#x#*", "at row 2"},
		{"a word for the first row", "2 5\nhello\n*#x#*", "row"},
		{"a blank cell", "*,,#\n*,,#", "the blank at row 1, column 2"},
		{"short first row", "*x\n**#\n***", "row 2 has 3 cells, 2 expected"},
		{"short last row", "*x*\n**#\n*", "row 3 has 1 cell, 3 expected"},
		{"short last row of stones", "*x*\n**#\n##", "row 3 has 2 cells"},
		{"short row with a typo", "*x*##\n*y*#", "`y` at row 2"},
		{"short row between blank lines", "*x*\n\n**\n\n***", "row 2 has 2 cells"},
		{"a space in a row", "*x*#\n* x*#\n****", "row 2 has a space"},
		{"groups of cells", "**x *#*\n*** ###", "several pieces"},
		{"a stray blank line", "*x*\n**#\n\n***", "row 3 follows a blank line"},
		{"a stray blank line after the first row", "*x*\n\n**#\n***", "row 2 follows a blank line"},
		{"an extra row after a blank line", "2 3\n*x*\n**#\n\n***", "3 rows, 2 expected"},
		{"a short extra row", "1 3\n*x*\n**", "row 2 has 2 cells"},
		{"an extra row of digits", "1 3\n0 2 0\n1 0 1", "2 rows, 1 expected"},
		{"a heading is no last row", "3 3\n***\n*#*\n### Output", "2 rows, 3 expected"},
		{"a numbered row is missing", "  a b\n1 * x\n3 # *", "row 2 is numbered 3, after 1"},
		{"a row is missing under words", "solve 3 3\n*x*\n**#", "2 rows, 3 expected"},
		{"a row is missing under a remark", "3 3\nhere it is:\n*x*\n**#", "2 rows, 3 expected"},
		{"a row is missing in a listing", "7 3 3\n8 *x*\n9 **#", "2 rows, 3 expected"},
		{"a row is missing under a side", "3\n.X.\n...", "2 rows, 3 expected"},
		{"the wrong side", "4\n.X.\n...\n...", "row 1 has 3 cells, 4 expected"},
		{"a row for a column", "4 1\n*x#*", "rows come first"},
		{"only a size", "3 5", "0 rows, 3 expected"},
		{"cut off after a size", "1 1\n*\n3 5\n", "board 2 (line 3): it has 0 rows"},
		{"fewer boards than announced", "3\n1 1\n*\n1 1\n#", "announces 3 boards but holds 2"},
		{"a side of 0", "0 3\n***", "at least 1"},
		{"a bad block before a good one", "´´´\n*x?#\n´´´\n´´´\n**\n´´´", "board 1: `?`"},
		{"a mistyped id", "3x5-5v54k4", "mistyped"},
		{"only dots", "..\n..", "which symbol"},
		{"a later board without the letter o", "2 2\no*\n*o\n1 3\n*#*", "board 2: which symbol"},
		{"nothing", "", "no board found"},
		{"only a closing 0", "0 0", "no board found"},
		{"talk", "is it 3 * 5 # of cells or x?", "no board found"},
		{"talk of symbols", "use ´*´ for empty and ´#´ for walls", "no board found"},
		{"a sentence that ends in x", "It gives the sine of x.", "no board found"},
		{"words made of symbols", "Bob\n\nhello there\n\nbox", "no board found"},
		{"a sentence that ends in italics", "what is *x*", "no board found"},
		{"a pointer", "int **x = 0", "no board found"},
		{"a matrix", "[[1,1,1],[1,0,1],[0,0,1]]", "as N-Rook (`0` as empty, `1` as soft stone, `2` as hard stone) it gives 2; with `1` as an edge of a matrix it gives 3"},
		{"a program", program, "no board found"},
		{"a short row on one line", "2 2 *x *", "row 2 has 1 cell, 2 expected (line 1): mend the row"},
		{"a last row of typos on one line", "*x*## **x** *zzz*", "`z` at row 3, column 2"},
		{"a bad last item", `["*x*##", "**x**", "*zz"]`, "`z` at row 3, column 2"},
		{"a bad middle item", `["*x", "??", "**"]`, "`?` at row 2, column 1"},
		{"an empty item", `["*x", "", "**"]`, "the blank at row 2, column 1"},
		{"empty cells at the edges of a list", `[['*','x',''],['','*','#']]`, "the blank at row 1, column 3"},
		{"blank cells at the edges of CSV", "*,x,\n,*,#", "row 2 starts with a blank cell"},
		{"a row commented out", "\"*x*\",\n// \"###\",\n\"**#\"", "row 2 is commented out"},
		{"a prompt touching the last row", "*x*\n**#\n#**user@box:~$", "`u` at row 3, column 4"},
		{"a word touching the first row", "input*x*\n**#\n#**", "`i` at row 1, column 1"},
		{"a sign touching spaced rows", "-* x *\n-* * #", "`-` at row 1, column 1"},
		{"a diff of one row", "*x*\n+**#\n***", "row 2 starts with `+`"},
		{"a row is missing under two size lines", "n = 3\nm = 3\n*x*\n**#", "2 rows, 3 expected"},
		{"comments after declarations", "int a; /* first */\nint *b; /* 0x80 */\nlong c; /* size for I/O.  */", "no board found"},
		{"a bold title with a hash in it", "**Sample#input:**", "no board found"},
		{"a prompt touching an extra row", "2 2\n*x\n#*\n#**user@box:~$", "`u` at row 3, column 4"},
		{"a dash for an item", `["*x", "-", "**"]`, "`-` at row 2, column 1"},
		{"extra rows on one line", "1 4\n*x#*\n*xx* *x#*", "3 rows, 1 expected"},
		{"a script", script, "no board found"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, err := read(tick(c.text), Options{})
			if err == nil || !strings.Contains(err.Error(), c.says) {
				t.Errorf("got %q, %v; want an error that says %q", sketch(got), err, c.says)
			}
		})
	}
}

func TestDoubtsAboutTheLastBoardAreNoted(t *testing.T) {
	nrook := named(t, "nrook")
	for _, c := range []struct {
		text       string
		format     Format
		want, note string
	}{
		{text: "*x*\n**#\n// last row\n#**", want: "*x*/**# #**", note: "Line 4 was taken to start another board"},
		{text: "*x*\n**#\nand then #** last", want: "*x*/**# #**", note: "Line 3 was taken to start another board"},
		{text: "2 2 0 1 2 0", format: nrook, want: "##*x#*", note: "Line 1 was taken as one row"},
	} {
		got, err := read(c.text, Options{Format: c.format})
		if err != nil || sketch(got) != c.want {
			t.Errorf("%q gives %q, %v; want %q", c.text, sketch(got), err, c.want)
		} else if note := noteOf(got[len(got)-1]); !strings.Contains(note, c.note) {
			t.Errorf("%q has the note %q, want %q", c.text, note, c.note)
		}
	}
}

func TestErrorSaysWhere(t *testing.T) {
	_, err := read("1 1\n*\n\ntitle\n> ２ ３\n> * x *\n> * ？ *", Options{})
	got, ok := errors.AsType[*Error](err)
	if !ok || got.Board != 2 || got.Row != 2 || got.Col != 2 || got.Line != 7 || got.TooLarge {
		t.Errorf("got %#v, want board 2, row 2, column 2, line 7", err)
	}
}
