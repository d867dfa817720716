from campaigner.rulesets.kit.treaties import Bond, Offer, Relations, match_offers


def test_war_tears_up_treaties_and_a_treaty_ends_a_war():
    relations = Relations([Bond("alliance", ("a", "b")), Bond("access", ("a", "c"))])
    relations.declare_war("b", "a", 3)
    relations.declare_war("a", "b", 4)
    assert relations.between("a", "b") == [Bond("war", ("b", "a"), 3)]
    relations.sign(Bond("peace", ("a", "b")))
    assert [bond.kind for bond in relations.bonds] == ["access", "peace"]


def test_access_is_mutual_unless_granted_one_way():
    relations = Relations([Bond("alliance", ("a", "b"))])
    relations.sign(Bond("access", ("a", "c"), one_way=True))
    assert [relations.has_access(*pair) for pair in ("ab", "ba", "ca", "ac")] == [True, True, True, False]
    relations.sign(Bond("access", ("c", "a"), one_way=True))
    assert [relations.has_access(*pair) for pair in ("ca", "ac", "bc")] == [True, True, False]


def test_a_treaty_holds_through_its_last_turn():
    relations = Relations([Bond("peace", ("a", "b"), until=2), Bond("peace", ("a", "c"))])
    assert relations.lapse(1) == []
    assert [bond.other("a") for bond in relations.lapse(2)] == ["b"]
    assert relations.partners("a", "peace") == ["c"]


def test_only_its_parties_see_a_secret_treaty():
    relations = Relations([Bond("alliance", ("a", "b"), secret=True)])
    seen = [relations.seen_by(viewer).allied("a", "b") for viewer in ("a", "b", "c", None)]
    assert seen == [True, True, False, False]


def test_offers_must_match_in_parties_and_terms():
    offers = [Offer(*o) for o in (("b", "a", "peace"), ("a", "b", "peace"), ("a", "b", "access"))]
    assert match_offers(offers * 2) == ([Offer("a", "b", "peace")], [Offer("a", "b", "access")])
