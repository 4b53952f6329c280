import SwiftUI
import TestSupport
import Testing

@MainActor
struct ScrollViewTests {
    private func column(_ count: Int = 100) -> some View {
        VStack(spacing: 0) { ForEach(0..<count, id: \.self) { Block("Row \($0)").frame(height: 100) } }
    }

    private func cards(width: CGFloat) -> some View {
        ScrollView(.horizontal) {
            LazyHStack(spacing: 0) { ForEach(0..<50) { Block("Card \($0)").frame(width: width) } }.scrollTargetLayout()
        }
    }

    @Test func contentFollowsAFingerAFlickAndTheWheel() throws {
        let app = launch { ScrollView { column() } }
        app.pan(y: -100)
        #expect(try isNear(app.frame("Row 3").minY, 259, within: 1))
        UIApplication.shared.deliver(.wheel(at: CGPoint(x: 200, y: 400), delta: CGSize(width: 0, height: 50)))
        app.settle()
        #expect(try isNear(app.frame("Row 3").minY, 209, within: 1))
        app.drag(from: CGPoint(x: 200, y: 700), to: CGPoint(x: 200, y: 400), seconds: 0.1, settles: false)
        app.wait(0.3)
        app.touchDown(at: CGPoint(x: 200, y: 400))
        let caught = app.labels
        app.wait(1)
        #expect(app.labels == caught && !caught.contains("Row 7"))
        app.touchUp()
    }

    @Test(arguments: [true, false])
    func contentThatFitsBouncesUnlessThatDependsOnItsSize(always: Bool) throws {
        let app = launch { ScrollView { column(2) }.scrollBounceBehavior(always ? .always : .basedOnSize) }
        app.touchDown(at: CGPoint(x: 200, y: 100))
        app.touchMove(to: CGPoint(x: 200, y: 310), seconds: 0.2)
        #expect(try isNear(app.frame("Row 0").minY, always ? 156.4 : 59, within: 2))
        app.touchUp()
        app.settle()
        #expect(try app.frame("Row 0").minY == 59)
    }

    @Test(arguments: [true, false])
    func theIndicatorShowsOnlyDuringInteraction(isShown: Bool) {
        let app = launch { ScrollView { column() }.scrollIndicators(isShown ? .automatic : .hidden, axes: .vertical) }
        let point = CGPoint(x: 388.5, y: 90)
        #expect(app.pixel(at: point).red == 0xFF)
        app.touchDown(at: CGPoint(x: 200, y: 400))
        app.touchMove(to: CGPoint(x: 200, y: 350), seconds: 0.3)
        #expect((app.pixel(at: point).red < 0xFF) == isShown)
        app.touchUp()
        app.wait(3)
        #expect(app.pixel(at: point).red == 0xFF)
    }

    @Test func pagingTurnsOnePageAndReportsIt() throws {
        let app = launch {
            WithState(Int?.none) { page in
                cards(width: 393).scrollTargetBehavior(.paging).scrollPosition(id: page)
                Button("Page \(page.wrappedValue ?? 0)") { withAnimation { page.wrappedValue = 30 } }
            }
        }
        app.swipe(.left)
        #expect(try app.frame("Card 1").minX == 0)
        app.tap("Page 1")
        #expect(try app.frame("Card 30").minX == 0 && app.shows("Page 30"))
        app.swipe(.right)
        #expect(app.shows("Page 29"))
    }

    @Test func viewsAlignWithTheMargin() throws {
        let app = launch { cards(width: 150).scrollTargetBehavior(.viewAligned).contentMargins(.horizontal, 20) }
        app.pan(x: -100)
        #expect(try app.frame("Card 1").minX == 20)
        app.swipe(.left)
        #expect(try app.frame("Card 3").minX == 20)
    }

    @Test func anAppsOwnBehaviourChoosesWhereToStop() throws {
        struct Stop: ScrollTargetBehavior {
            func updateTarget(_ target: inout ScrollTarget, context: TargetContext) { target.rect.origin.y += 200 }
        }
        let app = launch { ScrollView { column() }.scrollTargetBehavior(Stop()) }
        app.pan(y: -100)
        #expect(try isNear(app.frame("Row 3").minY, 59, within: 1))
    }

    @Test(arguments: [(UnitPoint?.some(.top), 59), (.center, 388.5), (.bottom, 718), (nil, 718)])
    func aReaderScrollsToAnAnchor(anchor: UnitPoint?, top: Double) throws {
        let app = launch {
            ScrollView {
                ScrollViewReader { proxy in
                    Button("Go") { withAnimation { proxy.scrollTo(50, anchor: anchor) } }
                    column()
                }
            }
        }
        app.tap("Go")
        #expect(try isNear(app.frame("Row 50").minY, top))
    }

    @Test func contentStaysAtItsDefaultAnchorUntilScrolledAway() throws {
        let app = launch {
            WithState(20) { count in
                ScrollView { column(count.wrappedValue) }.defaultScrollAnchor(.bottom)
                    .overlay { Button("Add") { count.wrappedValue += 1 } }
            }
        }
        #expect(try app.frame("Row 19").maxY == 818)
        app.tap("Add")
        #expect(try app.frame("Row 20").maxY == 818)
        app.pan(from: CGPoint(x: 50, y: 300), y: 200)
        let frame = try app.frame("Row 16")
        app.tap("Add")
        #expect(try app.frame("Row 16") == frame)
    }

    @Test func rightToLeftContentStartsAtTheRight() throws {
        let app = launch {
            cards(width: 150).scrollTargetBehavior(.viewAligned).environment(\.layoutDirection, .rightToLeft)
        }
        #expect(try app.frame("Card 0").maxX == 393)
        app.pan(from: CGPoint(x: 50, y: 400), x: 280)
        let card = try app.frame("Card 2")
        #expect(isNear(card.maxX, 393))
    }

    @Test func nestedViewsTakeTheirOwnDirectionsBelowTheBar() throws {
        let app = launch {
            NavigationStack {
                ScrollView {
                    cards(width: 150).frame(height: 300)
                    column()
                }
                .navigationTitle("Shelf").navigationBarTitleDisplayMode(.inline)
            }
        }
        #expect(try isNear(app.frame("Card 0").minY, 97.67))
        app.pan(from: CGPoint(x: 300, y: 300), x: -100)
        app.pan(from: CGPoint(x: 300, y: 300), y: -50)
        let card = try app.frame("Card 1")
        #expect(isNear(card.minX, 50, within: 1) && isNear(card.minY, 47.67, within: 1))
    }

    @Test func pullingRefreshes() {
        let journal = Journal()
        let app = launch { ScrollView { column() }.refreshable { journal.note("refresh") } }
        app.pan(from: CGPoint(x: 200, y: 200), y: 400)
        #expect(journal.entries == ["refresh"])
    }

    @Test(arguments: [true, false])
    func scrollingDismissesTheKeyboardWhereAsked(dismisses: Bool) {
        let field = UITextField()
        let app = launch {
            ScrollView {
                Represented(view: field).frame(height: 100)
                column()
            }
            .scrollDismissesKeyboard(dismisses ? .immediately : .never)
        }
        app.tap(at: CGPoint(x: 196, y: 110))
        #expect(field.isFirstResponder)
        app.pan(from: CGPoint(x: 200, y: 300), y: -30)
        #expect(field.isFirstResponder != dismisses)
    }

    /// SwiftUI's scroll view does not zoom.
    @Test func zoomingWorksInARepresentable() {
        final class Zoomer: UIScrollView, UIScrollViewDelegate {
            let picture = UIView(frame: CGRect(x: 0, y: 0, width: 393, height: 800))

            func viewForZooming(in scrollView: UIScrollView) -> UIView? { picture }
        }
        let zoomer = Zoomer()
        zoomer.addSubview(zoomer.picture)
        zoomer.delegate = zoomer
        zoomer.maximumZoomScale = 3
        let app = launch { Represented(view: zoomer) }
        app.pinch(5)
        #expect(zoomer.zoomScale == 3)
        app.doubleTap(at: CGPoint(x: 200, y: 400))
        #expect(zoomer.zoomScale == 1)
    }
}

private struct Represented: UIViewRepresentable {
    let view: UIView

    func makeUIView(context: Context) -> UIView { view }
    func updateUIView(_ view: UIView, context: Context) {}
}
