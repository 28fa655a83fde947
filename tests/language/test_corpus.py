def test_many_light_results_do_not_displace_a_heavy_one(parsed):
    corpus, calls = parsed("Rain fell on the town."), []

    def heavy(corpus, model):
        calls.append(model)

    def light(corpus, index):
        return index

    for _ in range(2):
        corpus.memo(heavy, "concepts")
        assert [corpus.memo(light, index) for index in range(100)] == list(range(100))
    assert calls == ["concepts"]
