import RingoText
import Testing

struct BoundedCacheTests {
    @Test func itKeepsWhatIsInUseAndStaysWithinItsBound() {
        var cache = BoundedCache<Int, Int>(capacity: 4)
        _ = cache.value(for: 0) { 100 }
        for key in 1...50 {
            _ = cache.value(for: key) { key }
            #expect(cache.value(for: 0) { -1 } == 100)
            #expect(cache.count <= 8)
        }
        #expect(cache.value(for: 1) { -1 } == -1)
    }
}
