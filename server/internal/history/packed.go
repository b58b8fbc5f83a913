package history

import (
	"bytes"
	"compress/flate"
	"io"
	"sync"
)

var packers = sync.Pool{New: func() any {
	packer, _ := flate.NewWriter(nil, flate.DefaultCompression) // it fails only for an unknown level
	return packer
}}

// pack compresses a record's JSON as raw DEFLATE.
func pack(record []byte) []byte {
	var packed bytes.Buffer
	packer := packers.Get().(*flate.Writer)
	defer packers.Put(packer)
	packer.Reset(&packed)
	_, _ = packer.Write(record) // a buffer takes everything
	_ = packer.Close()
	return packed.Bytes()
}

// storedRecord is the two columns, one of which holds a record.
type storedRecord struct{ plain, packed []byte }

func (s storedRecord) json() ([]byte, error) {
	if s.packed == nil {
		return s.plain, nil
	}
	return io.ReadAll(flate.NewReader(bytes.NewReader(s.packed)))
}
