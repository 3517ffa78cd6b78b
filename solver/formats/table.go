package formats

var table = []Format{
	{
		Name: "graph", Title: "Bipartite Matching", Numbers: []string{"Luogu P3386", "SPOJ MATCHING"}, Problem: Graph,
		header: "rck",
		Bounds: Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 50_000, Cases: 1, Repeats: true},
	},
	{
		Name: "dance", Title: "School Dance", Numbers: []string{"CSES 1696"}, Problem: Graph,
		header: "rck", answer: pairList,
		Bounds: Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 1000, Cases: 1, Repeats: true},
	},
	{
		Name: "aoj", Title: "Bipartite Matching, from 0", Numbers: []string{"AOJ GRL_7_A"}, Problem: Graph,
		header: "rck", FromZero: true,
		Bounds: Bounds{Rows: 100, Cols: 100, MaxPairs: 10_000, Cases: 1, Repeats: true},
	},
	{
		Name: "yosupo", Title: "Matching on Bipartite Graph", Numbers: []string{"Library Checker bipartitematching"}, Problem: Graph,
		header: "rck", FromZero: true, answer: pairList,
		Bounds: Bounds{Rows: 100_000, Cols: 100_000, MinPairs: 1, MaxPairs: 200_000, Cases: 1},
	},
	{
		Name: "stall", Title: "The Perfect Stall", Numbers: []string{"POJ 1274"}, Problem: Graph,
		header: "rc", body: lists, cases: toEnd,
		Bounds: Bounds{Rows: 200, Cols: 200, Cases: Unstated},
	},
	{
		Name: "pilots", Title: "Pilot Pairing", Numbers: []string{"Luogu P2756"}, Problem: Graph,
		header: "rt", body: endedPairs, answer: pairList, noPairs: "No Solution!", // as its older statement asks
		Bounds: Bounds{Rows: 49, Cols: 50, Cases: 1}, // 99 in all
	},
	{
		Name: "coaster", Title: "Roller Coaster", Numbers: []string{"HDU 2063"}, Problem: Graph,
		header: "krc", cases: toEnd, closer: "0",
		Bounds: Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 1000, Cases: Unstated, Repeats: true},
	},
	{
		Name: "pairs", Title: "Named pairs", Problem: Graph,
		body: names, answer: namedPairs,
		Bounds: Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 1000, Cases: 1, Repeats: true},
	},

	{
		Name: "asteroids", Title: "Asteroids", Numbers: []string{"POJ 3041"}, Problem: Matrix, Cover: true,
		header: "nk",
		Bounds: Bounds{Rows: 500, Cols: 500, MinPairs: 1, MaxPairs: 10_000, Cases: 1, Square: true, Repeats: true},
	},
	{
		Name: "samiam", Title: "SAM I AM", Numbers: []string{"UVa 11419"}, Problem: Matrix, Cover: true,
		header: "rck", cases: toEnd, closer: "0 0 0", answer: lineList,
		Bounds: Bounds{Rows: 1000, Cols: 1000, MinPairs: 1, MaxPairs: 1_000_000, Cases: Unstated, Repeats: true},
	},
	{
		Name: "matrixgame", Title: "Matrix Game", Numbers: []string{"Luogu P1129"}, Problem: Matrix,
		header: "n", body: spacedGrid, symbols: "01", cases: counted, answer: everyRow,
		Bounds: Bounds{Rows: 200, Cols: 200, Cases: 20, Square: true},
	},

	{
		Name: "dominoes", Title: "Maxflow", Numbers: []string{"AtCoder practice2 D"}, Problem: Dominoes,
		header: "rc", body: grid, symbols: ".#", answer: tileGrid,
		Bounds: Bounds{Rows: 100, Cols: 100, Cases: 1},
	},
	{
		Name: "chessboard", Title: "Chessboard", Numbers: []string{"POJ 2446"}, Problem: Dominoes,
		header: "rck", ColumnFirst: true, answer: everyCell,
		Bounds: Bounds{Rows: 32, Cols: 32, Cases: 1, Repeats: true},
	},
	{
		Name: "antenna", Title: "Antenna Placement", Numbers: []string{"POJ 3020"}, Problem: Dominoes, Overlap: true,
		header: "rc", body: grid, symbols: "*o", cases: counted,
		Bounds: Bounds{Rows: 40, Cols: 10, Cases: Unstated},
	},
	{
		Name: "tiling", Title: "Board Tiling", Numbers: []string{"AcWing 372"}, Problem: Dominoes,
		header: "nk",
		Bounds: Bounds{Rows: 100, Cols: 100, MaxPairs: 100, Cases: 1, Square: true, Repeats: true},
	},

	{
		Name: "knights", Title: "Knights at Peace", Numbers: []string{"Luogu P3355"}, Problem: Knights,
		header: "nk",
		Bounds: Bounds{Rows: 200, Cols: 200, Cases: 1, Square: true, Repeats: true},
	},
	{
		Name: "devices", Title: "Attack Devices", Numbers: []string{"Luogu P4304"}, Problem: Knights,
		header: "n", body: grid, symbols: "01",
		Bounds: Bounds{Rows: 200, Cols: 200, Cases: 1, Square: true},
	},
	{
		Name: "knightsnm", Title: "Knight Placement", Numbers: []string{"AcWing 378"}, Problem: Knights,
		header: "rck",
		Bounds: Bounds{Rows: 100, Cols: 100, Cases: 1, Repeats: true},
	},
	{
		Name: "giraffes", Title: "Giraffe Placement", Numbers: []string{"Luogu P5030"}, Problem: Knights, Giraffes: true,
		header: "rck",
		Bounds: Bounds{Rows: 200, Cols: 200, Cases: 1, Repeats: true},
	},

	{
		Name: "paths", Title: "Minimum Path Cover", Numbers: []string{"Luogu P2764"}, Problem: Paths,
		header: "nk", answer: pathList,
		Bounds: Bounds{Rows: 150, Cols: 150, MinPairs: 1, MaxPairs: 6000, Cases: 1, Square: true, Repeats: true},
	},
	{
		Name: "airraid", Title: "Air Raid", Numbers: []string{"POJ 1422"}, Problem: Paths,
		header: "n/k", cases: counted,
		Bounds: Bounds{Rows: 120, Cols: 120, MinPairs: 1, Cases: Unstated, Square: true, Repeats: true},
	},
	{
		Name: "treasure", Title: "Treasure Exploration", Numbers: []string{"POJ 2594"}, Problem: Paths, Overlap: true,
		header: "nk", cases: toEnd, closer: "0 0",
		Bounds: Bounds{Rows: 500, Cols: 500, MaxPairs: 5000, Cases: Unstated, Square: true, Repeats: true},
	},

	{
		Name: "tasks", Title: "Task Assignment", Numbers: []string{"CSES 2129"}, Problem: Assignment,
		header: "n", body: costs, answer: cellList,
		Bounds: Bounds{Rows: 200, Cols: 200, Cases: 1, Square: true, MinCost: 1, MaxCost: 1000},
	},
	{
		Name: "assignment", Title: "Assignment Problem", Numbers: []string{"Library Checker assignment"}, Problem: Assignment,
		header: "n", body: costs, FromZero: true, answer: columnList,
		Bounds: Bounds{Rows: 500, Cols: 500, Cases: 1, Square: true, MinCost: -1e9, MaxCost: 1e9},
	},
	{
		Name: "houses", Title: "Houses", Numbers: []string{"HDU 2255"}, Problem: Assignment, Greatest: true,
		header: "n", body: costs, cases: toEnd,
		Bounds: Bounds{Rows: 300, Cols: 300, Cases: Unstated, Square: true, MaxCost: 1000}, // the judge states no prices
	},
}

// boardNumbers has the judges' numbers for notation.Formats.
var boardNumbers = map[string][]string{
	"game":        {"Luogu P2825", "BZOJ 4554", "LOJ 2057"},
	"firenet":     {"ZOJ 1002", "HDU 1045", "UVa 639"},
	"rooks":       {"UVa 12668", "BOJ 9525"},
	"robots":      {"ZOJ 1654", "Luogu P10945"},
	"battleships": {"HDU 5093"},
	"muddy":       {"POJ 2226", "BZOJ 1735", "SPOJ MUDDY"},
	"camera":      {"AtCoder ABC274 G"},
	"coingrid":    {"CSES 1709"},
	"nrook":       {"BOJ 1760"},
	"guards":      {"Luogu P1263"},
}
