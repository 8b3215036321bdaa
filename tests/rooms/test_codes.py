from survival.rooms import codes


def test_codes_have_no_look_alike_characters():
    assert not set("0OQ1IL2Z5S6G8BUV") & set("".join(codes.new_code() for _ in range(200)))
