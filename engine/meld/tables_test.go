package meld

import (
	"testing"
	"unsafe"
)

func BenchmarkTables(b *testing.B) {
	for b.Loop() {
		new(suitTables).build()
	}
	b.ReportMetric(float64(unsafe.Sizeof(tables))/1e6, "MB")
}
