"""What programs rely on in pygame. It passes with the real one, and with our stand-in."""

import pygame
from pygame.locals import K_1, KEYDOWN, MOUSEBUTTONDOWN, QUIT, K_r

pygame.init()
screen = pygame.display.set_mode((300, 400))
assert (screen.get_size(), screen.get_rect().center) == ((300, 400), (150, 200))
assert (QUIT, KEYDOWN, MOUSEBUTTONDOWN, K_1, K_r) == (256, 768, 1025, 49, 114)
assert (pygame.K_KP1, pygame.K_UP, pygame.USEREVENT) == (1073741913, 1073741906, 32866)

rect = pygame.Rect((10, 20), (31, 41))
assert (rect.right, rect.bottom, rect.center, rect.midleft) == (41, 61, (25, 40), (10, 40))
assert rect.collidepoint(10, 20) and not rect.collidepoint((41, 20))
assert rect.colliderect((40, 60, 5, 5)) and not rect.colliderect((41, 60, 5, 5))
assert rect.move(1, 2) == (11, 22, 31, 41) and rect.inflate(5, -5) == (8, 22, 36, 36)
rect.center = (100, 100)
rect.width = 10
assert [*rect] == [85, 80, 10, 41]
assert pygame.draw.rect(screen, "red", (5, 6, 7, 8)) == (5, 6, 7, 8)

image = pygame.transform.scale(pygame.Surface((10, 10)), (50, 60))
assert image.get_rect(topright=(100, 0)) == (50, 0, 50, 60)
assert screen.blit(image, (1, 2)) == (1, 2, 50, 60)

pygame.event.post(pygame.event.Event(pygame.USEREVENT, cell=4))
assert [each.cell for each in pygame.event.get() if each.type == pygame.USEREVENT] == [4]
