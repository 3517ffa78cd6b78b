package table

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/text/paste"
)

// The library holds some parts of a workbook as structures that are many times their size.
const (
	largestPart = 2 << 20
	largestList = 8 << 20 // of formulas
	mostStrings = 500_000
)

// mayBeLarge are the parts that it reads as a stream, or not at all.
var mayBeLarge = paste.Lazy(`^xl/(?:worksheets/sheet|sharedstrings|media/|drawings/|embeddings/|pivotcache/|comments|threadedcomments/|externallinks/)`)

// IsWorkbook recognises an .xlsx file, or a spreadsheet that is packed like one.
func IsWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) && (bytes.Contains(data, []byte("xl/workbook.")) || bytes.Contains(data, []byte("opendocument.spreadsheet")))
}

func openWorkbook(data []byte, l Limits) (*excelize.File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || len(archive.File) > paste.MaxEntries {
		return nil, message.New("table.bad_workbook")
	}
	most := uint64(min(l.Bytes, CommandLine.Bytes))
	left, tooLarge := most, message.New("table.large_workbook", message.Count(int(most)))
	for _, f := range archive.File {
		room, name := uint64(largestPart), strings.ToLower(f.Name)
		if mayBeLarge().MatchString(name) {
			room = most
		} else if name == "xl/calcchain.xml" {
			room = largestList
		}
		if f.UncompressedSize64 > min(left, room) {
			return nil, tooLarge
		}
		left -= f.UncompressedSize64
	}
	// With equal limits, nothing is written to a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: int64(most), UnzipXMLSizeLimit: int64(most), ShortDatePattern: "yyyy-mm-dd"})
	if err != nil || book.SheetCount == 0 {
		return nil, message.New("table.bad_workbook")
	}
	if bytes.Count(partOf(book, "xl/sharedStrings.xml"), []byte("<")) > 4*mostStrings { // <si><t></t></si>
		return nil, tooLarge
	}
	return book, nil
}

func partOf(book *excelize.File, name string) []byte {
	part, _ := book.Pkg.Load(name)
	data, _ := part.([]byte)
	return data
}

// sheetPart gives the XML of a sheet. The library tells of formulas and merged cells only by
// loading the whole sheet, with a structure for every cell up to the last, even if it is empty.
func sheetPart(book *excelize.File, index int) []byte {
	var links struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		}
	}
	_ = xml.Unmarshal(partOf(book, "xl/_rels/workbook.xml.rels"), &links) // without them the library finds no sheet either
	for _, link := range links.Relationship {
		if link.ID == book.WorkBook.Sheets.Sheet[index].ID {
			return partOf(book, path.Join("xl", strings.TrimPrefix(link.Target, "/xl/")))
		}
	}
	return nil
}

var (
	bareFormula = paste.Lazy(`<c r="([A-Z]+\d+)"(?:(?: s="\d+"| t="n")*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)|[^>]*><f[^<]*(?:</f>)?)</c>`)
	mergedRange = paste.Lazy(`<mergeCell ref="([A-Z]+\d+):([A-Z]+\d+)"`)
)

// spot is a cell's column from 0, and its line from 1.
type spot struct{ column, line int }

func spotOf(name []byte) spot {
	column, line, _ := excelize.CellNameToCoordinates(string(name))
	return spot{column - 1, line}
}

// uncomputedCells gives each formula that a program wrote without its result.
func uncomputedCells(sheet []byte) (map[spot]bool, error) {
	const most = 20_000
	cells := map[spot]bool{}
	for cell := range bytes.SplitAfterSeq(sheet, []byte("</c>")) {
		if !bytes.Contains(cell, []byte("<f")) {
			continue
		} else if m := bareFormula().FindSubmatch(cell); m != nil {
			if cells[spotOf(m[1])] = true; len(cells) > most {
				return nil, message.New("table.uncomputed")
			}
		}
	}
	return cells, nil
}

// mergedCells gives the corners of each range that is shown as one cell.
func mergedCells(sheet []byte) (ranges [][2]spot) {
	for _, m := range mergedRange().FindAllSubmatch(sheet, mostStrings/2) {
		ranges = append(ranges, [2]spot{spotOf(m[1]), spotOf(m[2])})
	}
	return ranges
}
